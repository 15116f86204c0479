#include "proof/clues.h"

#include "rules/rule.h"

/* Calls of a plain test: far more than it takes to retrace what a finder can find. */
enum {
    MOST_CASES = 20 * 1000 * 1000,
    MOST_CLUES_ALIKE = 16 /* with the same cells */
};

void remove_cited_rivals(const Position *pos, const Step *step, Candidate candidate,
                         Candidates *live)
{
    const Rules *rules = rules_of_grid(pos);
    uint8_t digits[MAX_GRID_CELLS] = {0};
    digits[index_of_cell(rules, candidate_cell(candidate))] =
        (uint8_t)(candidate_digit(candidate) + 1);
    FOR_EACH_BOND (bond, pos, candidate_cell(candidate)) {
        if (!clue_set_has(&step->clues, bond->clue))
            continue;
        uint8_t *other = &digits[index_of_cell(rules, bond->other)];
        FOR_EACH_DIGIT (digit, bond_rivals(pos, bond, candidate_digit(candidate))) {
            *other = (uint8_t)(digit + 1);
            if (cells_has(live->with[digit], bond->other) &&
                !clue_allows(rules, &rules->clues[bond->clue], digits))
                candidates_remove(live, candidate_at(bond->other, digit));
        }
        *other = 0;
    }
}

bool cites_clue_at(const Position *pos, const Step *step, Cells cells)
{
    FOR_EACH_CLUE (clue, &step->clues)
        if (cells_equal(clue_cells(pos, clue), cells))
            return !cells_empty(cells);
    return false;
}

typedef struct {
    const Position *pos;
    int count, clue_count, cases_left;
    const Clue *clues[MOST_CLUES_ALIKE];
    Cell cells[MAX_CLUE_CELLS];
    Cells ends;    /* the plain tests of lines say little until these are filled */
    Digits crusts; /* nor those of clues outside the grid, until these digits are placed */
    uint8_t digits[MAX_GRID_CELLS];
} Filling;

static uint8_t *digit_of(Filling *filling, int index)
{
    return &filling->digits[index_of_cell(rules_of_grid(filling->pos), filling->cells[index])];
}

/* Those of an unfilled cell's options that the plain tests allow beside the filled ones. */
static Digits digits_allowed(Filling *filling, int index, Digits options)
{
    uint8_t *own = digit_of(filling, index);
    FOR_EACH_DIGIT (digit, options) {
        *own = (uint8_t)(digit + 1);
        filling->cases_left--;
        for (int i = 0; i < filling->clue_count; i++)
            if (!clue_allows(rules_of_grid(filling->pos), filling->clues[i], filling->digits))
                options &= (Digits)~digit_bit(digit);
    }
    *own = 0;
    return options;
}

static bool share_a_house(const Filling *filling, int a, int b)
{
    return houses_of(filling->pos, filling->cells[a]) & houses_of(filling->pos, filling->cells[b]);
}

static bool may_be_filled(Filling *filling, Digits *options);

static bool may_hold(Filling *filling, const Digits *options, int index, Digit digit)
{
    Digits left[MAX_CLUE_CELLS];
    for (int i = 0; i < filling->count; i++)
        left[i] = options[i] & (Digits) ~(share_a_house(filling, i, index) ? digit_bit(digit) : 0);
    *digit_of(filling, index) = (uint8_t)(digit + 1);
    bool may = may_be_filled(filling, left);
    *digit_of(filling, index) = 0;
    return may;
}

/* The cells are a house, so the digit is in one of them. */
static bool may_be_placed(Filling *filling, const Digits *options, Digit digit)
{
    for (int i = 0; i < filling->count; i++)
        if (bits_has(options[i], digit) && may_hold(filling, options, i, digit))
            return true;
    return false;
}

/* It uses the options up. Also true where the cases run out. */
static bool may_be_filled(Filling *filling, Digits *options)
{
    int next = -1, fewest = 0;
    Digits missing = filling->crusts;
    for (int i = 0; i < filling->count; i++) {
        int known = *digit_of(filling, i);
        missing &= (Digits) ~(known ? digit_bit(known - 1) : 0);
        options[i] = known ? 0 : digits_allowed(filling, i, options[i]);
        int size = bits_count(options[i]);
        if (!known && !size)
            return false;
        size = size > 1 && cells_has(filling->ends, filling->cells[i]) ? 3 : 2 * size;
        if (size && (next < 0 || size < fewest)) {
            next = i;
            fewest = size;
        }
    }
    if (next < 0 || filling->cases_left < 0)
        return true;
    if (missing && fewest > 3)
        return may_be_placed(filling, options, bits_first(missing));
    FOR_EACH_DIGIT (digit, options[next])
        if (may_hold(filling, options, next, digit))
            return true;
    return false;
}

/* The digits of cell `b` that the plain tests allow beside some option of cell `a`. */
static Digits digits_partnered(Filling *filling, const Digits *options, int a, int b)
{
    Digits partnered = 0;
    FOR_EACH_DIGIT (digit, options[a]) {
        Digits taken = share_a_house(filling, a, b) ? digit_bit(digit) : 0;
        *digit_of(filling, a) = (uint8_t)(digit + 1);
        partnered |= digits_allowed(filling, b, options[b] & (Digits) ~(partnered | taken));
    }
    *digit_of(filling, a) = 0;
    return partnered;
}

/* A search would take long to find that a long line fails at its far end. */
static void keep_partnered(Filling *filling, const Step *step, Cells cells, Digits *options)
{
    for (int a = 0, idle = 0; idle < filling->count && options[a] && filling->cases_left > 0;
         idle++, a = (a + 1) % filling->count) {
        FOR_EACH_BOND (bond, filling->pos, filling->cells[a]) {
            if (!cells_has(cells, bond->other) || !clue_set_has(&step->clues, bond->clue))
                continue;
            int b = 0;
            while (filling->cells[b] != bond->other)
                b++;
            Digits partnered = digits_partnered(filling, options, a, b);
            idle = partnered == options[b] ? idle : -1;
            options[b] = partnered;
        }
    }
}

static void add_clue(Filling *filling, const Clue *clue)
{
    const Rules *rules = rules_of_grid(filling->pos);
    ClueForm form = rule_info(clue->rule)->form;
    filling->clues[filling->clue_count++] = clue;
    filling->ends |= cell_bit(cell_of_index(rules, clue->cells[0]));
    if (form == FORM_LINE)
        filling->ends |= cell_bit(cell_of_index(rules, clue->cells[clue->cell_count - 1]));
    if (form == FORM_OUTSIDE)
        filling->crusts = digit_bit(0) | digit_bit(rules->size - 1);
}

bool clues_cannot_be_met(const Position *pos, const Step *step, Cells cells, const Candidates *live)
{
    Filling filling = {.pos = pos, .cases_left = MOST_CASES};
    FOR_EACH_CLUE (clue, &step->clues)
        if (cells_equal(clue_cells(pos, clue), cells) && filling.clue_count < MOST_CLUES_ALIKE)
            add_clue(&filling, &rules_of_grid(pos)->clues[clue]);
    Digits options[MAX_CLUE_CELLS];
    FOR_EACH_CELL (cell, cells) {
        options[filling.count] = candidates_digits(live, cell_bit(cell));
        filling.cells[filling.count++] = cell;
    }
    keep_partnered(&filling, step, cells, options);
    return !may_be_filled(&filling, options);
}
