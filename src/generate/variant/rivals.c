/* Other solutions than the one that a draft was made from. */
#include "generate/spare.h"
#include "generate/variant/setter.h"

enum {
    GUESSES_A_RULE = 2000
};

SolverResult setter_search(Setter *setter, Solver *solver, const DigitSet *start, SolverJob job)
{
    SolverResult result = {.gave_up = true};
    job.monitor = setter->work.monitor;
    if (setter_check(setter, solver ? NONET_OK : NONET_ERROR_MEMORY))
        setter_check(setter, solver_count(solver, start, &job, &result));
    setter->tries += 1 + result.guesses / setter_guesses_a_try(setter);
    return result;
}

typedef struct {
    const Sheet *sheet;
    DigitSet *digits;
    bool found;
} Rival;

static bool note_rival(void *context, const uint8_t *digits)
{
    Rival *rival = context;
    for (int cell = 0; cell < rival->sheet->rules->cell_count; cell++) {
        rival->found |= digits[cell] != rival->sheet->solution[cell];
        rival->digits[cell] |= digit_set_of(digits[cell]);
    }
    return !rival->found;
}

Rivalry setter_find_rival(Setter *setter, const Rules *rules, const DigitSet *start,
                          uint64_t guesses, DigitSet *digits)
{
    Rival rival = {.sheet = &setter->sheet};
    rival.digits = digits;
    Solver *solver = solver_new(rules);
    SolverJob job = {.solutions = 2, .guesses = guesses, .each = note_rival, .context = &rival};
    bool gave_up = setter_search(setter, solver, start, job).gave_up;
    solver_free(solver);
    return rival.found ? RIVAL_FOUND : gave_up ? RIVAL_UNKNOWN : RIVAL_NONE;
}

enum {
    HOUSE_KINDS = 3
};

/* The cell of each digit in each row, column and region. */
typedef struct {
    uint16_t of[HOUSE_KINDS][MAX_SIZE][MAX_SIZE];
} Places;

static int house_of(const Rules *rules, int kind, int cell)
{
    return kind == 0 ? cell / rules->size : kind == 1 ? cell % rules->size : rules->region[cell];
}

/* Two digits may trade places in a set of cells that has both or neither in each house. This trades
 * them in the set whose first cell is `start`, if there is one and it has no given. */
static bool trade_digits(const Variant *variant, const Places *places, int start, int other,
                         uint8_t *digits)
{
    const Rules *rules = variant->rules;
    int both = digits[start] + other, count = 1;
    uint16_t cells[2 * MAX_SIZE] = {(uint16_t)start};
    uint32_t rows[2] = {0}; /* that are in the set, for the other digit and for that of the start */
    rows[1] = 1U << start / rules->size;
    for (int i = 0; i < count; i++) {
        if (variant->givens[cells[i]] || cells[i] < start)
            return false;
        int partner = both - digits[cells[i]];
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            int cell = places->of[kind][house_of(rules, kind, cells[i])][partner - 1];
            if (!bits_has(rows[partner != other], cell / rules->size))
                cells[count++] = (uint16_t)cell;
            rows[partner != other] |= 1U << cell / rules->size;
        }
    }
    for (int i = 0; i < count; i++)
        digits[cells[i]] = (uint8_t)(both - digits[cells[i]]);
    return true;
}

static RuleSet rules_broken(const Rules *rules, const uint8_t *digits)
{
    RuleSet broken = 0;
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        if (!rule_set_has(broken, clue->rule) && !clue_allows(rules, clue, digits))
            broken |= (RuleSet)1 << clue->rule;
    return broken;
}

/* The rules that are alone in forbidding some trade. Most are, which spares them a search. */
static RuleSet rules_needed_by_trades(const Setter *setter)
{
    const Rules *rules = setter->variant.rules;
    const uint8_t *solution = setter->sheet.solution;
    Places places;
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (int kind = 0; kind < HOUSE_KINDS; kind++)
            places.of[kind][house_of(rules, kind, cell)][solution[cell] - 1] = (uint16_t)cell;
    RuleSet needed = 0;
    uint8_t digits[MAX_GRID_CELLS];
    memcpy(digits, solution, sizeof digits);
    for (int start = 0; start < rules->cell_count && needed != rules->used; start++)
        for (int other = 1; other <= rules->size; other++) {
            if (other == solution[start] ||
                !trade_digits(&setter->variant, &places, start, other, digits))
                continue;
            RuleSet broken = rules_broken(rules, digits);
            needed |= broken & (broken - 1) ? 0 : broken;
            memcpy(digits, solution, sizeof digits);
        }
    return needed;
}

/* A large grid is searched in the cells of some digits first, which is far quicker. */
static bool has_rival(Setter *setter, const Rules *rules)
{
    const uint8_t *solution = setter->sheet.solution;
    int size = rules->size;
    for (int quarters = size > 9 ? 1 : 4; quarters <= 4; quarters++) {
        DigitSet start[MAX_GRID_CELLS], digits[MAX_GRID_CELLS] = {0};
        variant_definition(&setter->variant, start);
        for (int cell = 0; cell < rules->cell_count; cell++)
            if (4 * (solution[cell] - 1) >= quarters * size)
                start[cell] = digit_set_of(solution[cell]);
        if (setter_find_rival(setter, rules, start, GUESSES_A_RULE, digits) == RIVAL_FOUND)
            return true;
    }
    return false;
}

/* Under a negative rule, the solution itself is lost with the signs. */
static bool needs(Setter *setter, RuleSet left_out, bool regions)
{
    const Rules *rules = setter->variant.rules;
    Rules *rest = NULL;
    bool needed = setter_check(setter, rules_copy(rules, NO_CLUE, left_out, !regions, &rest)) &&
                  (!rules_allow(rest, setter->sheet.solution) || has_rival(setter, rest));
    rules_release(rest);
    return needed;
}

bool setter_needs_every_rule(Setter *setter)
{
    Kind kind = setter->request->kind;
    setter->failing = "could do without one of its rules";
    if (kind.rules & ~setter->variant.rules->used)
        return false;
    RuleSet doubtful = kind.rules & ~rules_needed_by_trades(setter);

    /* In the boxes of a 4x4, either diagonal follows from the other, so they count as one rule. */
    RuleSet twins = kind.size == 4 && !kind.is_jigsaw ? DIAGONALS : 0;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(doubtful, rule) &&
            !needs(setter, rule_set_has(twins, rule) ? twins : (RuleSet)1 << rule, false))
            return false;
    return !kind.is_jigsaw || needs(setter, 0, true);
}
