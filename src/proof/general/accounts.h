/* What the checker makes of an account (step/general/account.h). It reads each sum from the clue as
 * it was set, and not from the shapes that the finders use. */
#pragma once

#include "proof/proof.h"
#include "step/general/account.h"
#include "step/general/sum_kinds.h"

/* A cited clue that states this sum, or NO_CLUE. */
int clue_stating(const Position *pos, const Step *step, const Equation *sum);

/* A cited clue of this rule with exactly these cells, or NO_CLUE. */
int clue_cited_at(const Position *pos, const Step *step, Rule rule, Cells cells);

/* Reads the account that starts at this part, and confirms it by the cited clues. */
Fault account_check(const Position *pos, const Step *step, const Part *pattern, Account *account);

/* For an account that is confirmed. */
Leftovers account_leftovers(const Position *pos, const Step *step, const Account *account);

/* Whether houses and cited clues keep each of these open cells from each of those. */
bool proved_to_see(const Position *pos, const Step *step, Cells these, Cells those, Digits digits);

static inline bool proved_to_differ(const Position *pos, const Step *step, Cells cells)
{
    return proved_to_see(pos, step, cells, cells, all_digits(pos));
}
