/* Bowman Bingo. One candidate is marked as forced, its rivals are covered, and a cell's last
 * uncovered candidate is forced in turn. If a cell has none left, the first mark was wrong. Two
 * forced copies of a digit in a house come to the same thing: one empties the other's cell. */
#include "techniques/last_resort/nets.h"

Search find_bowman_bingo(const Position *pos, Workspace *work, StepSink *sink)
{
    Nets nets;
    if (!nets_start(&nets, pos, work, sink))
        return SEARCH_STOP;
    Trial start = nets.whole;
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
        if (!constraint_is_cell(truth))
            trial_ignore(&start, truth);
    nets_remove_broken(&nets, &start, &pos->candidates);
    return SEARCH_CONTINUE;
}
