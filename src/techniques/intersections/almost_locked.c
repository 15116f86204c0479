/* Almost locked candidates. A line crosses a box; call one the hidden house and the other the naked
 * house. Outside the crossing, the hidden house has n digits in only n-1 cells, so at least one of
 * them lies in the crossing. And the naked house has n-1 cells with no other digits, so at most one
 * does. That accounts for all n in both houses: they leave the rest of the naked house, and they
 * fill the hidden house's n-1 cells. */
#include "techniques/finder.h"
#include "techniques/shared/locks.h"
#include "techniques/shared/sets.h"

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    House hidden, naked;
    Cells naked_side; /* its open cells outside the crossing */
} Crossing;

static void try_digits(const Crossing *crossing, Digits digits, Cells hidden_cells)
{
    const Position *pos = crossing->pos;
    Cells naked_cells = crossing->naked_side & ~cells_with_any(pos, ALL_DIGITS & ~digits);
    if (cells_count(naked_cells) != crossing->size - 1 ||
        cells_count(hidden_cells) != crossing->size - 1)
        return;

    Step *step = step_begin(crossing->sink);
    step_eliminate_digits(step, digits, crossing->naked_side & ~naked_cells);
    step_eliminate_digits(step, ALL_DIGITS & ~digits, hidden_cells);
    step_add_house_truths(step, house_bit(crossing->hidden), digits);
    step_add_house_links(step, house_bit(crossing->naked), digits);
    constraint_list_add_cells(&step->links, hidden_cells);
    step_write_set(step, ROLE_HIDDEN_SET, hidden_cells, digits, house_bit(crossing->hidden));
    step_write_truth_set(step, ROLE_SET, naked_cells, digits, house_bit(crossing->naked));
    step_write_cells(step, ROLE_INTERSECTION,
                     pos->open & house_cells(pos, crossing->hidden) &
                         house_cells(pos, crossing->naked));
    step_submit(crossing->sink, step);
}

/* With the crossing counted as one cell that every digit can use, this is a hidden subset. */
static void search_crossing(const Crossing *crossing, const Members places[HOUSE_SIZE])
{
    Members inside =
        house_indices(crossing->pos, crossing->hidden, house_cells(crossing->pos, crossing->naked));
    Members merged[HOUSE_SIZE];
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        merged[digit] = places[digit] ? (places[digit] & ~inside) | 1U << bits_first(inside) : 0;

    for (LockWalk lock = walk_locks(merged, crossing->size, crossing->size); walk_next_lock(&lock);)
        try_digits(crossing, lock.bases,
                   house_members(crossing->pos, crossing->hidden, lock.covers & ~inside));
}

Search find_almost_locked(const Position *pos, Workspace *work, StepSink *sink)
{
    int size = (sink_most_truths(sink) + 1) / 2; /* the truths are n digits and n - 1 cells */
    Cells small = size > 3 ? pos->open : candidates_cells_sized(&pos->candidates, 0, size);
    Houses changed = sink_changed_houses(sink);
    FOR_EACH_HOUSE (hidden, all_houses(pos)) {
        if (work->halted)
            return SEARCH_STOP;
        Cells open = pos->open & house_cells(pos, hidden);
        Houses crossing_houses = houses_meeting(pos, open) &
                                 (house_is_box(hidden) ? ALL_LINES : ALL_BOXES) &
                                 (changed & house_bit(hidden) ? ALL_HOUSES : changed);
        if (!crossing_houses)
            continue;
        Members places[HOUSE_SIZE];
        tabulate_house(pos, hidden, true, places);
        FOR_EACH_HOUSE (naked, crossing_houses) {
            if (GENERAL_BUILD &&
                cells_count(house_cells(pos, hidden) & house_cells(pos, naked)) < 2)
                continue;
            Crossing crossing = {pos,    sink,  size,
                                 hidden, naked, pos->open & house_cells(pos, naked) & ~open};
            if (cells_count(crossing.naked_side & small) >= size - 1)
                search_crossing(&crossing, places);
        }
    }
    return SEARCH_CONTINUE;
}
