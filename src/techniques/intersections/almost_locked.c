/* Almost locked candidates. A line crosses a box; call one the hidden house and the other the naked
 * house. Outside the crossing, the hidden house has n digits in only n-1 cells, so at least one of
 * them lies in the crossing. And the naked house has n-1 cells with no other digits, so at most one
 * does. That accounts for all n in both houses: they leave the rest of the naked house, and they
 * fill the hidden house's n-1 cells. */
#include "techniques/finder.h"

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    House hidden, naked;
    Cells hidden_side, naked_side; /* their open cells outside the crossing */
} Crossing;

static Search try_digits(const Crossing *crossing, Digits digits, Cells hidden_cells)
{
    const Position *pos = crossing->pos;
    Cells naked_cells = crossing->naked_side;
    FOR_EACH_DIGIT (other, ALL_DIGITS & ~digits)
        naked_cells &= ~cells_with(pos, other);
    if (cells_count(naked_cells) != crossing->size - 1 ||
        cells_count(hidden_cells) != crossing->size - 1)
        return SEARCH_CONTINUE;

    Step *step = step_begin(crossing->sink);
    step_eliminate_digits(step, digits, crossing->naked_side & ~naked_cells);
    step_eliminate_digits(step, ALL_DIGITS & ~digits, hidden_cells);
    step_add_house_truths(step, house_bit(crossing->hidden), digits);
    step_add_cell_truths(step, naked_cells);
    step_add_house_links(step, house_bit(crossing->naked), digits);
    FOR_EACH_CELL (cell, hidden_cells)
        step_add_link(step, cell_constraint(cell));
    step_write_set(step, ROLE_HIDDEN_SET, hidden_cells, digits, house_bit(crossing->hidden));
    step_write_set(step, ROLE_SET, naked_cells, digits, house_bit(crossing->naked));
    step_write_cells(step, ROLE_INTERSECTION,
                     pos->open & house_cells(crossing->hidden) & house_cells(crossing->naked));
    return step_submit(crossing->sink, step);
}

static Search add_digit(const Crossing *crossing, Digits digits, Cells hidden_cells,
                        unsigned available)
{
    if (bits_count(digits) == crossing->size)
        return try_digits(crossing, digits, hidden_cells);
    for (Digit digit; (digit = bits_pop(&available)) >= 0;) {
        Cells grown = hidden_cells | (cells_with(crossing->pos, digit) & crossing->hidden_side);
        if (cells_count(grown) < crossing->size &&
            add_digit(crossing, digits | digit_bit(digit), grown, available) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search find_almost_locked(const Position *pos, StepSink *sink, int size)
{
    FOR_EACH_HOUSE (hidden, ALL_HOUSES) {
        Cells open = pos->open & house_cells(hidden);
        Digits needed = digits_in(pos, open);
        FOR_EACH_HOUSE (naked,
                        houses_meeting(open) & (house_is_box(hidden) ? ALL_LINES : ALL_BOXES)) {
            Crossing crossing = {pos,
                                 sink,
                                 size,
                                 hidden,
                                 naked,
                                 open & ~house_cells(naked),
                                 pos->open & house_cells(naked) & ~open};
            if (add_digit(&crossing, 0, NO_CELLS, needed) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}

Search find_almost_locked_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_almost_locked(pos, sink, 2);
}

Search find_almost_locked_triple(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_almost_locked(pos, sink, 3);
}

Search find_almost_locked_quad(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_almost_locked(pos, sink, 4);
}
