/* The checker's own search for a way to make a sum. */
#pragma once

#include "proof/general/accounts.h"

typedef struct {
    int count, total;
    Cell cells[MOST_ADDENDS];
    int weights[MOST_ADDENDS];
    unsigned rivals[MOST_ADDENDS]; /* the cells that are proved to differ from each */
} Addition;

/* For a settled sum of at most MOST_ADDENDS cells. */
Addition addition_of(const Position *pos, const Step *step, const Equation *sum);

/* Whether its cells can make it from what is live. Also true where that takes too many cases. */
bool addition_may_fit(const Addition *addition, const Candidates *live);
