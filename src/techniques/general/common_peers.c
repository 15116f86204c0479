/* Common Peers. One candidate of a truth holds, so a rival of them all is false, whichever house or
 * clue makes it a rival of each. What a line and a box give is left to pointing and claiming. */
#include "techniques/finder.h"

static bool has_bonds(const Position *pos, Cells cells)
{
    FOR_EACH_CELL (cell, cells)
        if (pos->geometry->first_bond[cell] < pos->geometry->first_bond[cell + 1])
            return true;
    return false;
}

static Candidates common_rivals(const Position *pos, Constraint truth)
{
    Candidates members = constraint_candidates(pos, truth, &pos->candidates);
    Candidates common = rivals_of_all(pos, &members);
    candidates_keep(&common, &pos->candidates);
    return common;
}

static Search submit_truth(StepSink *sink, Constraint truth, const Candidates *victims)
{
    if (candidates_empty(victims))
        return SEARCH_CONTINUE;
    Step *step = step_begin(sink);
    step->eliminate = *victims;
    step_add_truth(step, truth);
    step_write_constraint(step, ROLE_BASE, truth);
    return step_submit(sink, step);
}

static Search try_places(const Position *pos, StepSink *sink, House house, Digit digit)
{
    Cells places = places_in(pos, house, digit);
    if (cells_count(places) < 2)
        return SEARCH_CONTINUE;
    Cells seeing = cells_seeing_all(pos, places) & cells_with(pos, digit);
    if (cells_empty(seeing) && !has_bonds(pos, places))
        return SEARCH_CONTINUE;
    Candidates victims = common_rivals(pos, house_constraint(house, digit));
    if (house < FIRST_DIAGONAL)
        victims.with[digit] &= ~houses_cells(pos, houses_locking(pos, house, places));
    return submit_truth(sink, house_constraint(house, digit), &victims);
}

Search find_common_peers(const Position *pos, Workspace *work, StepSink *sink)
{
    if (!pos->geometry->is_jigsaw && !rules_of_grid(pos)->clue_count)
        return SEARCH_CONTINUE;
    FOR_EACH_HOUSE (house, all_houses(pos))
        FOR_EACH_DIGIT (digit, all_digits(pos))
            if (try_places(pos, sink, house, digit) == SEARCH_STOP)
                return SEARCH_STOP;
    FOR_EACH_CELL (cell, pos->open) {
        if (!bits_several(pos->digits[cell]) || !has_bonds(pos, cell_bit(cell)))
            continue;
        Candidates victims = common_rivals(pos, cell_constraint(cell));
        if (submit_truth(sink, cell_constraint(cell), &victims) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}
