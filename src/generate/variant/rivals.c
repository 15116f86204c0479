/* Other solutions than the one that a draft was made from. */
#include "generate/spare.h"
#include "generate/variant/setter.h"

enum {
    GUESSES_A_TRY = 50,
    GUESSES_A_RULE = 2000
};

SolverResult setter_search(Setter *setter, Solver *solver, const DigitSet *start, SolverJob job)
{
    SolverResult result = {.gave_up = true};
    job.monitor = setter->work.monitor;
    if (setter_check(setter, solver ? NONET_OK : NONET_ERROR_MEMORY))
        setter_check(setter, solver_count(solver, start, &job, &result));
    setter->tries += 1 + result.guesses / GUESSES_A_TRY;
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
    Rival rival = {&setter->sheet, digits, false};
    Solver *solver = solver_new(rules);
    SolverJob job = {.solutions = 2, .guesses = guesses, .each = note_rival, .context = &rival};
    bool gave_up = setter_search(setter, solver, start, job).gave_up;
    solver_free(solver);
    return rival.found ? RIVAL_FOUND : gave_up ? RIVAL_UNKNOWN : RIVAL_NONE;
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
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(kind.rules, rule) && !needs(setter, (RuleSet)1 << rule, false))
            return false;
    return !kind.is_jigsaw || needs(setter, 0, true);
}
