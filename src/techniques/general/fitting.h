/* The ways to make a sum from its cells' candidates, where the cells need not all differ. */
#pragma once

#include "step/general/equation.h"

/* The candidates that no way has, for a sum with has_few_fillings. Adds the cases tried to
 * `cases`. */
Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases);
