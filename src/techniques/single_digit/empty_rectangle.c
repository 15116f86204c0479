/* Empty Rectangle. A box has a digit only on one row and one column. Outside the box, a line has
 * just two places for it, and the near one lies on one of those two. If the near place is true, the
 * box must use its other line; if not, the far place is true. Either way, the cell of that other
 * line which is level with the far place loses the digit. */
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

static Search try_pair(const Position *pos, StepSink *sink, Digit digit, House line, Cell near,
                       Cell far)
{
    Houses parallel = bits_has(ALL_ROWS, line) ? ALL_ROWS : ALL_COLUMNS;
    House entry = bits_first(houses_of(pos, near) & ALL_LINES & ~parallel);
    House level = bits_first(houses_of(pos, far) & ALL_LINES & ~parallel);
    FOR_EACH_CELL (target, places_in(pos, level, digit) & ~cell_bit(far)) {
        House other = bits_first(houses_of(pos, target) & parallel);
        House box = box_of(pos, cells_first(house_cells(pos, entry) & house_cells(pos, other)));
        if (box == NO_HOUSE || cells_meet(house_cells(pos, box), house_cells(pos, line)))
            continue;
        Cells places = places_in(pos, box, digit);
        Cells entered = places & house_cells(pos, entry);
        Cells rest = places & ~entered;
        if (cells_empty(entered) || cells_empty(rest) ||
            !cells_within(rest, house_cells(pos, other)) || box_of(pos, target) == box)
            continue;

        Step *step = step_begin(sink);
        step_eliminate(step, digit, cell_bit(target));
        step_write_across_house(step, digit, cell_bit(far), line, cell_bit(near));
        step_write_weak(pos, step, digit, cell_bit(near) | entered);
        step_write_across_house(step, digit, entered, box, rest);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_empty_rectangle(const Position *pos, Workspace *work, StepSink *sink)
{
    FOR_EACH_DIGIT (digit, sink_changed_digits(sink))
        FOR_EACH_HOUSE (line, ALL_LINES & conjugate_houses(pos, digit))
            FOR_EACH_CELL_PAIR (a, b, places_in(pos, line, digit))
                if (try_pair(pos, sink, digit, line, a, b) == SEARCH_STOP ||
                    try_pair(pos, sink, digit, line, b, a) == SEARCH_STOP)
                    return SEARCH_STOP;
    return SEARCH_CONTINUE;
}
