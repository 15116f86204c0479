/* The ways to make a sum from its cells' options, where the cells need not all differ. */
#pragma once

#include "step/general/equation.h"

/* The open cells of a sum, in order. They are at most MOST_ADDENDS. */
typedef struct {
    int count, total, group_count;
    int weights[MOST_ADDENDS];
    unsigned peers[MOST_ADDENDS], groups[MOST_ADDENDS];
} Addends;

Addends addends_of(const Position *pos, const Equation *equation);

/* Keeps the options that some way uses, and any that it cannot settle by limits or
 * within `most_cases`. If there
 * is no way, some cell is left with none. Returns the cases that it tried. */
int addends_narrow(const Addends *addends, Digits *options, int most_cases);

/* The candidates that no way has, for a sum with has_few_fillings. Adds the cases tried to
 * `cases`. */
Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases);
