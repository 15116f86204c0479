/* Crust Placement. A sandwich's sum takes so many cells, and those must have the candidates for it.
 * So its lowest and highest digit can stand only in some pairs of cells. Neither goes elsewhere,
 * and a cell that is in every such pair holds nothing else. */
#include "techniques/general/crusts.h"

#include "techniques/finder.h"

typedef struct {
    Slots slots;
    bool fits;
} Filler;

static void try_set(void *context, Digits set)
{
    Filler *filler = context;
    filler->fits = filler->fits || slots_can_take(&filler->slots, set);
}

bool sandwich_can_span(const Position *pos, const Clue *clue, int first, int last)
{
    Cells inside = clue_stretch(pos, clue, first + 1, last), open = inside & pos->open;
    Digits digits = digits_in(pos, open) & (Digits)~crust_digits(pos);
    if (candidates_digits(&pos->placed, inside) & crust_digits(pos) ||
        bits_count(digits) < cells_count(open))
        return false;
    if (!has_few_digit_sets(pos, open))
        return true;
    Filler filler = {slots_of(pos, open), false};
    each_digit_set(digits, filler.slots.count, clue->value - placed_total(pos, inside), try_set,
                   &filler);
    return filler.fits;
}

static Digits crusts_at(const Position *pos, const Clue *clue, int index)
{
    return options_at(pos, cell_of_index(rules_of_grid(pos), clue->cells[index])) &
           crust_digits(pos);
}

bool cells_can_be_crusts(const Position *pos, const Clue *clue, int first, int last)
{
    Digits a = crusts_at(pos, clue, first), b = crusts_at(pos, clue, last);
    return a && b && (a | b) == crust_digits(pos);
}

/* The crusts that one cell of a pair can be, given the other's. */
static Digits facing(const Position *pos, Digits others)
{
    return bits_several(others) ? others : crust_digits(pos) ^ others;
}

static Candidates misplaced(const Position *pos, const Clue *clue)
{
    Digits kept[HOUSE_SIZE] = {0};
    unsigned in_every_pair = ~0U;
    for (int first = 0; first < clue->cell_count; first++)
        for (int last = first + 1; last < clue->cell_count; last++) {
            if (!cells_can_be_crusts(pos, clue, first, last) ||
                !sandwich_can_span(pos, clue, first, last))
                continue;
            kept[first] |= facing(pos, crusts_at(pos, clue, last));
            kept[last] |= facing(pos, crusts_at(pos, clue, first));
            in_every_pair &= 1U << first | 1U << last;
        }
    Candidates losses = {0};
    for (int i = 0; i < clue->cell_count; i++) {
        Cell cell = cell_of_index(rules_of_grid(pos), clue->cells[i]);
        Digits asked = bits_has(in_every_pair, i) ? all_digits(pos) : crust_digits(pos);
        FOR_EACH_DIGIT (digit, pos->digits[cell] & asked & (Digits)~kept[i])
            candidates_add(&losses, candidate_at(cell, digit));
    }
    return losses;
}

/* A solver starts with the sandwich that settles most. */
Search find_crust_placement(const Position *pos, Workspace *work, StepSink *sink)
{
    const Rules *rules = rules_of_grid(pos);
    for (int clue = 0; clue < rules->clue_count; clue++) {
        Cells cells = clue_cells(pos, clue);
        if (rules->clues[clue].rule != RULE_SANDWICH || !cells_meet(cells, pos->open))
            continue;
        if (!work_spend(work, (uint64_t)rules->cell_count))
            return SEARCH_STOP;
        Candidates losses = misplaced(pos, &rules->clues[clue]);
        int cost = CANDIDATE_COUNT - candidates_count(&losses);
        Step *step = candidates_empty(&losses) ? NULL : step_begin_at_cost(sink, cost);
        if (!step)
            continue;
        step->eliminate = losses;
        step_write_clue(step, pos, clue);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}
