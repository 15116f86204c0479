/* Guessing. Each candidate of the cells with fewest candidates is offered, with no proof. Whoever
 * takes one must be ready to take it back. */
#include "techniques/finder.h"

Search find_guess(const Position *pos, Workspace *work, StepSink *sink)
{
    if (position_solved(pos))
        return SEARCH_CONTINUE;
    int fewest = bits_count(pos->digits[position_tightest_cell(pos)]);

    FOR_EACH_CELL (cell, pos->open) {
        if (bits_count(pos->digits[cell]) != fewest)
            continue;
        FOR_EACH_DIGIT (digit, pos->digits[cell]) {
            Step *step = step_begin(sink);
            step_place(step, candidate_at(cell, digit));
            step_write_item(step, ROLE_ASSUME_TRUE, ITEM_CANDIDATE, candidate_at(cell, digit));
            if (step_submit(sink, step) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}
