/* The checker's own list of the sets of digits that an account's cells can hold between them. */
#pragma once

#include "proof/general/accounts.h"

typedef struct {
    Cells cells;
    int count;
    Digits each[MOST_COMBINATIONS];
} DigitSets;

/* Whether each cell can take a different one of these digits from `live`. */
bool cells_can_share(Cells cells, Digits digits, const Candidates *live);

/* False unless the cells are proved to differ, and their sets are few enough to list. */
bool digit_sets_list(const Position *pos, const Step *step, const Account *account,
                     DigitSets *sets);

/* Whether some set fits what is live. */
bool digit_sets_fit(const DigitSets *sets, const Candidates *live);

/* The live candidates, where this one is all that its cell has. */
Candidates live_with(const Position *pos, Candidate candidate);
