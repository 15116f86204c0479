/* The ways to make a sum from its cells' options, where the cells need not all differ. */
#pragma once

#include "step/general/equation.h"

/* The open cells of a sum, in order. They are at most MOST_ADDENDS. */
typedef struct {
    int count, total, group_count;
    int weights[MOST_ADDENDS];
    Places peers[MOST_ADDENDS], groups[MOST_ADDENDS];
} Addends;

Addends addends_of(const Position *pos, const Equation *equation);

/* Keeps the options that lie within the sum's limits; and then, unless they have more than so many
 * fillings, only those that some way uses. If there is none, some cell is left with no option.
 * Returns the cases that it tried. */
int addends_narrow(const Addends *addends, Digits *options, int most_fillings);

/* The candidates that no way has, for a sum with has_few_fillings. Adds the cases tried to
 * `cases`. */
Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases);
