#include "proof/truths.h"

#include <string.h>

/* Far above any real step; it keeps a made-up one from running for ever. */
enum {
    MOST_CASES = 4 * 1000 * 1000
};

typedef struct {
    uint16_t truths[CONSTRAINT_COUNT];
    bool is_exclusive[CONSTRAINT_COUNT];
    bool may_split;
    int cases_left;
} Refutation;

/* Makes a candidate true. The truths that it fills move past the end of the first `count`, which
 * only reorders those, so a caller's own count stays right. Returns the new count. */
static int assume(Refutation *refutation, int count, Candidates *live, Candidate candidate)
{
    CandidateConstraints filled = constraints_of(candidate);
    for (int i = 0; i < COUNT_OF(filled.each); i++)
        if (refutation->is_exclusive[filled.each[i]])
            constraint_remove_from(filled.each[i], live);
    for (int i = count - 1; i >= 0; i--) {
        uint16_t truth = refutation->truths[i];
        if (constraint_has(truth, candidate)) {
            refutation->truths[i] = refutation->truths[--count];
            refutation->truths[count] = truth;
        }
    }
    return count;
}

static bool cannot_fill(Refutation *refutation, int count, const Candidates *live)
{
    if (count == 0 || --refutation->cases_left < 0)
        return false;
    Constraint tightest = NO_CONSTRAINT;
    int fewest = DIGIT_COUNT + 1;
    for (int i = 0; i < count && fewest > 1; i++) {
        int options = constraint_count_in(refutation->truths[i], live);
        if (options < fewest) {
            fewest = options;
            tightest = refutation->truths[i];
        }
    }
    if (fewest > 1 && !refutation->may_split)
        return false;

    Candidates options = constraint_candidates(tightest, live);
    FOR_EACH_CANDIDATE (option, &options) {
        Candidates after = *live;
        if (!cannot_fill(refutation, assume(refutation, count, &after, option), &after))
            return false;
    }
    return true;
}

static Refutation refutation_of(const Step *step, const ConstraintList *links)
{
    Logic logic = technique_info(step->technique)->proof.logic;
    Refutation refutation = {.may_split = logic != LOGIC_SINGLES, .cases_left = MOST_CASES};
    memset(refutation.is_exclusive, !links, sizeof refutation.is_exclusive);
    for (int i = 0; links && i < links->count; i++)
        refutation.is_exclusive[links->each[i]] = true;
    for (int i = 0; i < step->truths.count; i++) {
        refutation.truths[i] = step->truths.each[i];
        refutation.is_exclusive[step->truths.each[i]] = true;
    }
    return refutation;
}

Fault truths_check(const Position *pos, const Step *step, const ConstraintList *links)
{
    static const char too_large[] = "has a proof with too many cases to check";
    Refutation refutation = refutation_of(step, links);
    FOR_EACH_CANDIDATE (placed, &step->place) {
        Candidates live = pos->candidates;
        candidates_remove(&live, placed);
        if (!cannot_fill(&refutation, step->truths.count, &live))
            return refutation.cases_left < 0 ? too_large
                                             : "places a digit that its truths do not force";
    }
    FOR_EACH_CANDIDATE (eliminated, &step->eliminate) {
        Candidates live = pos->candidates;
        if (!cannot_fill(&refutation, assume(&refutation, step->truths.count, &live, eliminated),
                         &live))
            return refutation.cases_left < 0
                       ? too_large
                       : "eliminates a candidate that its truths do not rule out";
    }
    return NULL;
}

bool truths_occupy(const Position *pos, const Step *step, const ConstraintList *links,
                   Constraint link)
{
    Refutation refutation = refutation_of(step, links);
    Candidates live = pos->candidates;
    constraint_remove_from(link, &live);
    return cannot_fill(&refutation, step->truths.count, &live);
}
