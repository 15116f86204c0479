/* W-Wing. Two cells hold just {x,y}, and every place for y in some house sees one of them. They
 * cannot both be y, so one is x, and x leaves every cell that sees both. */
#include "techniques/finder.h"

typedef struct {
    Cell first, second;
    Digit removed, linking;
} Twins;

static Search try_houses(const Position *pos, StepSink *sink, Twins twins, bool grouped)
{
    Cells all = cells_with(pos, twins.linking);
    Cells unseen = all & ~(peers_of(pos, twins.first) | peers_of(pos, twins.second));
    FOR_EACH_HOUSE (house, houses_meeting(pos, all & peers_of(pos, twins.first)) &
                               ~(houses_of(pos, twins.first) | houses_of(pos, twins.second))) {
        Cells places = all & house_cells(pos, house);
        if (cells_meet(places, unseen) || (cells_count(places) > 2) != grouped)
            continue;
        /* A place that sees both cells goes with the first, unless the second has no other. */
        Cells near = places & peers_of(pos, twins.first);
        if (cells_equal(near, places))
            near = places & ~peers_of(pos, twins.second);
        if (cells_empty(near))
            near = cell_bit(cells_first(places));
        Cells far = places & ~near;
        if (cells_empty(far))
            continue;

        Step *step = step_begin(sink);
        step->variant = grouped ? VARIANT_GROUPED_W_WING : NO_VARIANT;
        step_eliminate(step, twins.removed, common_peers(pos, twins.first, twins.second));
        step_write_across_cell(step, twins.first, twins.removed, twins.linking);
        step_write_weak(pos, step, twins.linking, cell_bit(twins.first) | near);
        step_write_across_house(step, twins.linking, near, house, far);
        step_write_weak(pos, step, twins.linking, far | cell_bit(twins.second));
        step_write_across_cell(step, twins.second, twins.linking, twins.removed);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search find_twins(const Position *pos, StepSink *sink, bool grouped)
{
    FOR_EACH_CELL_PAIR (first, second, pos->bivalue) {
        Digits pair = pos->digits[first];
        if (pair != pos->digits[second])
            continue;
        FOR_EACH_DIGIT (removed, pair) {
            Twins twins = {first, second, removed, bits_first(pair & ~digit_bit(removed))};
            if (cells_meet(cells_with(pos, removed), common_peers(pos, first, second)) &&
                try_houses(pos, sink, twins, grouped) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}

Search find_w_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_twins(pos, sink, false) == SEARCH_STOP ? SEARCH_STOP : find_twins(pos, sink, true);
}
