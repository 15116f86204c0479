#include "proof/clues.h"

/* Several times what a finder allows itself. */
enum {
    MOST_CASES = 200 * 1000
};

void remove_cited_rivals(const Position *pos, const Step *step, Candidate candidate,
                         Candidates *live)
{
    const Rules *rules = rules_of_grid(pos);
    uint8_t digits[MAX_GRID_CELLS] = {0};
    digits[index_of_cell(rules, candidate_cell(candidate))] =
        (uint8_t)(candidate_digit(candidate) + 1);
    FOR_EACH_BOND(bond, pos, candidate_cell(candidate))
    {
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
    FOR_EACH_CLUE(clue, &step->clues)
    if (cells_equal(clue_cells(pos, clue), cells))
        return !cells_empty(cells);
    return false;
}

typedef struct {
    const Position *pos;
    ClueSet clues;
    Cell cells[MAX_CLUE_CELLS];
    int count, cases_left;
    uint8_t digits[MAX_GRID_CELLS];
} Filling;

static bool is_allowed(const Filling *filling)
{
    const Rules *rules = rules_of_grid(filling->pos);
    FOR_EACH_CLUE(clue, &filling->clues)
    if (!clue_allows(rules, &rules->clues[clue], filling->digits))
        return false;
    return true;
}

static uint8_t *digit_of(Filling *filling, int index)
{
    return &filling->digits[index_of_cell(rules_of_grid(filling->pos), filling->cells[index])];
}

/* Also true where the cases run out. */
static bool may_be_filled(Filling *filling, const Digits *options)
{
    int next = -1;
    for (int i = 0; i < filling->count; i++)
        if (!*digit_of(filling, i) &&
            (next < 0 || bits_count(options[i]) < bits_count(options[next])))
            next = i;
    if (next < 0)
        return true;
    Houses houses = houses_of(filling->pos, filling->cells[next]);
    FOR_EACH_DIGIT (digit, options[next]) {
        *digit_of(filling, next) = (uint8_t)(digit + 1);
        Digits left[MAX_CLUE_CELLS];
        for (int i = 0; i < filling->count; i++)
            left[i] = houses & houses_of(filling->pos, filling->cells[i])
                          ? options[i] & (Digits)~digit_bit(digit)
                          : options[i];
        if (--filling->cases_left < 0 || (is_allowed(filling) && may_be_filled(filling, left)))
            return true;
    }
    *digit_of(filling, next) = 0;
    return false;
}

bool clues_cannot_be_met(const Position *pos, const Step *step, Cells cells, const Candidates *live)
{
    if (cells_count(cells) > MAX_CLUE_CELLS)
        return false;
    Filling filling = {.pos = pos, .cases_left = MOST_CASES};
    FOR_EACH_CLUE(clue, &step->clues)
    if (!cells_empty(clue_cells(pos, clue)) && cells_within(clue_cells(pos, clue), cells))
        clue_set_add(&filling.clues, clue);
    Digits options[MAX_CLUE_CELLS];
    FOR_EACH_CELL (cell, cells) {
        options[filling.count] = candidates_digits(live, cell_bit(cell));
        filling.cells[filling.count++] = cell;
    }
    return !may_be_filled(&filling, options);
}
