#include "techniques/shared/goal.h"

bool goal_prove(Derivation *derivation, const Trial *start, Goal goal, int nesting)
{
    derivation_begin(derivation, start);
    if (goal.cases == NO_CONSTRAINT && goal.either == NO_CANDIDATE)
        return derivation_add_branch(derivation, claim_opposite(goal.claim), (Aims){0}, nesting);

    Aims aim = {&goal.claim, 1};
    derivation_add_cases(derivation, goal.cases, goal.either);
    if (goal.either != NO_CANDIDATE)
        return derivation_add_branch(derivation, (Claim){goal.either, true}, aim, nesting) &&
               derivation_add_branch(derivation, (Claim){goal.either, false}, aim, nesting);
    FOR_EACH_BIT (index, trial_options(start, goal.cases))
        if (!derivation_add_branch(
                derivation, (Claim){trial_member(start, goal.cases, index), true}, aim, nesting))
            return false;
    return true;
}

void goal_write(const Derivation *derivation, Goal goal, Step *step)
{
    candidates_add(goal.claim.holds ? &step->place : &step->eliminate, goal.claim.candidate);
    derivation_write(derivation, step);
}

int goal_size_to_remove(Derivation *derivation, const Trial *start, Candidate target)
{
    bool proved = goal_prove(derivation, start, goal_to_remove(target), 0);
    return proved ? truths_count(derivation_truths(derivation)) : 0;
}
