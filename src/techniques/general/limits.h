/* The least and the most that the cells of a sum can come to. */
#pragma once

#include "step/general/equation.h"

/* A digit for each of some cells that all differ, such that they cannot add up to less; or, with
 * `highest`, to more. */
Digits extreme_digits(const Position *pos, Cells cells, bool highest);

/* The most that is left for one cell's term, once the sum is multiplied by `sign` and the other
 * terms are as small as they can be. */
int room_for_cell(const Position *pos, const Equation *equation, const Groups *groups, Cell cell,
                  int sign);
