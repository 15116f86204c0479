/* What lies above the master level. The scale does not ask which rare pattern might crack such a
 * position. It measures how far one has to look ahead to see that a candidate is false. */
#pragma once

#include "grid/position.h"

/* The candidates of two-way choices that fail within this many waves of singles, counted over all
 * the branches of a trial. The solution only spares the trials that cannot fail. */
Candidates trials_refute(const Position *pos, const int8_t solution[CELL_COUNT], int waves);
