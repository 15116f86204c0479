#include "techniques/general/limits.h"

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
