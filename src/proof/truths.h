/* The proof that all techniques share: with a deduction denied, the truths cannot all be filled. */
#pragma once

#include "proof/proof.h"

/* No truth may be filled already. Given `links`, two candidates conflict only if they share a truth
 * or one of those. With NULL, any cell or house will do. A cited clue counts either way. */
Fault truths_check(const Position *pos, const Step *step, const ConstraintList *links);

/* Whether every way to fill the truths takes a candidate of this link. */
bool truths_occupy(const Position *pos, const Step *step, const ConstraintList *links,
                   Constraint link);
