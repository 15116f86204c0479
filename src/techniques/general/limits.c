#include "techniques/general/limits.h"

/* The cells of one house, and any others that see them all. */
static Cells group_from(const Position *pos, Cells cells, House house)
{
    Cells group = cells & house_cells(pos, house);
    FOR_EACH_CELL (cell, cells & ~group)
        if (cells_within(group, peers_of(pos, cell)))
            group |= cell_bit(cell);
    return group;
}

static Cells largest_group(const Position *pos, const Equation *equation, Cells cells)
{
    Cells alike = NO_CELLS, largest = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        if (equation->weights[cell] == equation->weights[cells_first(cells)])
            alike |= cell_bit(cell);
    if (cells_all_differ(pos, alike))
        return alike;
    FOR_EACH_HOUSE (house, houses_meeting(pos, alike)) {
        Cells group = group_from(pos, alike, house);
        if (cells_count(group) > cells_count(largest))
            largest = group;
    }
    return largest;
}

void groups_of_sum(const Position *pos, const Equation *equation, Groups *groups)
{
    groups->count = 0;
    for (Cells rest = equation_cells(equation); !cells_empty(rest); groups->count++) {
        groups->each[groups->count] = largest_group(pos, equation, rest);
        rest &= ~groups->each[groups->count];
    }
}

/* Going up from the lowest digit, no more can be taken than there are cells that go so low. */
Digits extreme_digits(const Position *pos, Cells cells, bool highest)
{
    Digits taken = 0;
    Cells reached = NO_CELLS;
    for (int nth = 0; nth < grid_size(pos); nth++) {
        Digit digit = highest ? grid_size(pos) - 1 - nth : nth;
        Cells places = cells & cells_with(pos, digit);
        reached |= places;
        if (!cells_empty(places) && cells_count(reached) > bits_count(taken))
            taken |= digit_bit(digit);
    }
    return taken;
}

int room_for_cell(const Position *pos, const Equation *equation, const Groups *groups, Cell cell,
                  int sign)
{
    int room = sign * equation->total;
    for (int i = 0; i < groups->count; i++) {
        int weight = sign * equation->weights[cells_first(groups->each[i])];
        Cells others = groups->each[i] & ~cell_bit(cell);
        room -= weight * digits_total(extreme_digits(pos, others, weight < 0));
    }
    return room;
}
