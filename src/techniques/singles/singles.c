/* Singles: a truth with one candidate left must be filled by it. The four differ in the kind of
 * truth, and in how plainly a person sees it. */
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

static Search submit_single(StepSink *sink, Constraint truth, Candidate last)
{
    Step *step = step_begin(sink);
    step_add_truth(step, truth);
    step_place(step, last);
    return step_submit(sink, step);
}

/* Boxes come first, since people scan them most easily, and then lines. */
static House house_in_scan_order(int nth)
{
    return nth < FIRST_DIAGONAL ? (nth + FIRST_BOX) % FIRST_DIAGONAL : nth;
}

/* Full House. A house's last open cell takes its last digit. */
Search find_full_house(const Position *pos, Workspace *work, StepSink *sink)
{
    for (int nth = 0; nth < HOUSE_COUNT; nth++) {
        House house = house_in_scan_order(nth);
        Cells open = pos->open & house_cells(pos, house);
        if (!grid_has_house(pos, house) || cells_count(open) != 1)
            continue;
        Cell cell = cells_first(open);
        FOR_EACH_DIGIT (digit, pos->digits[cell])
            if (submit_single(sink, house_constraint(house, digit), candidate_at(cell, digit)) ==
                SEARCH_STOP)
                return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

/* Last Digit. The other copies leave one row and one column free; it goes where they meet. */
Search find_last_digit(const Position *pos, Workspace *work, StepSink *sink)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        if (cells_count(pos->placed.with[digit]) != grid_size(pos) - 1)
            continue;
        FOR_EACH_CELL (cell, cells_with(pos, digit))
            if (submit_single(sink, house_constraint(row_of(cell), digit),
                              candidate_at(cell, digit)) == SEARCH_STOP)
                return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

/* Hidden Single. Every house needs every digit, so a digit with one place left goes there. */
Search find_hidden_single(const Position *pos, Workspace *work, StepSink *sink)
{
    for (int nth = 0; nth < HOUSE_COUNT; nth++) {
        House house = house_in_scan_order(nth);
        if (!grid_has_house(pos, house))
            continue;
        Presence presence = presence_in(pos, house);
        FOR_EACH_DIGIT (digit, presence.once & ~presence.twice) {
            Candidate last = candidate_at(cells_first(places_in(pos, house, digit)), digit);
            if (submit_single(sink, house_constraint(house, digit), last) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}

/* Naked Single. Every cell needs a digit, so a cell with one candidate left takes it. */
Search find_naked_single(const Position *pos, Workspace *work, StepSink *sink)
{
    FOR_EACH_CELL (cell, candidates_cells_sized(&pos->candidates, 1, 1))
        if (submit_single(sink, cell_constraint(cell),
                          candidate_at(cell, bits_first(pos->digits[cell]))) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}
