/* One claim to prove by a derivation, and the form of the proof. */
#pragma once

#include "techniques/shared/derivation.h"

/* With no cases, the claim's opposite must lead to a contradiction. Otherwise the claim must follow
 * in each case. */
typedef struct {
    Claim claim;
    Constraint cases; /* each of its candidates is a case; or NO_CONSTRAINT */
    Candidate either; /* its two states are the cases; or NO_CANDIDATE */
} Goal;

static inline Goal goal_by_contradiction(Claim claim)
{
    return (Goal){claim, NO_CONSTRAINT, NO_CANDIDATE};
}

static inline Goal goal_to_remove(Candidate target)
{
    return goal_by_contradiction((Claim){target, false});
}

/* Replaces the record with a proof from `start`, or returns false if it finds none. */
bool goal_prove(Derivation *derivation, const Trial *start, Goal goal, int nesting);

/* Writes the deduction, the truths and the witness of the goal that was proved last. */
void goal_write(const Derivation *derivation, Goal goal, Step *step);

/* How many truths a quickly found plain net needs to remove the target, or 0 if there is none. The
 * shortest braid is never longer, and seldom much shorter. */
int goal_size_to_remove(Derivation *derivation, const Trial *start, Candidate target);
