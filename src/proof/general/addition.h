/* The checker's own search for a way to make a sum. */
#pragma once

#include "proof/general/accounts.h"

typedef struct {
    int count, total, group_count;
    Cell cells[MOST_ADDENDS];
    int weights[MOST_ADDENDS];
    Places rivals[MOST_ADDENDS]; /* the cells that are proved to differ from each */
    Places groups[MOST_ADDENDS]; /* of cells with one weight, for tighter limits */
} Addition;

/* For a settled sum of at most MOST_ADDENDS cells. */
Addition addition_of(const Position *pos, const Step *step, const Equation *sum);

/* Whether its cells can make it from what is live. Also true where that takes too many cases. */
bool addition_may_fit(const Addition *addition, const Candidates *live);

/* For the options at some places, which take different digits: the nth lowest of those is no less
 * than the nth lowest of their minimums, and is above the one before. With a negative weight the
 * same holds from the top. */
int least_of_differing(const Digits *options, Places places, int weight);
