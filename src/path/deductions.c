#include "path/deductions.h"

#include "techniques/shared/sets.h"

void deductions_gather(Deductions *deductions, const StepList *steps)
{
    for (int i = 0; i < steps->count; i++) {
        candidates_add_all(&deductions->place, &steps->each[i].place);
        candidates_add_all(&deductions->eliminate, &steps->each[i].eliminate);
    }
}

static bool lost_its_rivals(const Position *pos, const Candidates *left, Candidate candidate)
{
    CandidateConstraints constraints = constraints_of(candidate);
    for (int i = 0; i < constraints.count && candidates_has(left, candidate); i++)
        if (constraint_count_in(constraints.each[i], left) == 1 &&
            constraint_size(pos, constraints.each[i]) > 1)
            return true;
    return false;
}

Deductions deductions_missed(const Position *pos, const Deductions *wanted, const Deductions *made)
{
    Candidates left = candidates_except(&pos->candidates, &made->eliminate);
    remove_rivals_of(pos, &left, &made->place);
    Deductions missed = {.eliminate = candidates_both(&wanted->eliminate, &left)};
    FOR_EACH_CANDIDATE (candidate, &wanted->place)
        if (!candidates_has(&made->place, candidate) && !lost_its_rivals(pos, &left, candidate))
            candidates_add(&missed.place, candidate);
    return missed;
}
