#include "proof/truths.h"

#include <string.h>

#include "proof/clues.h"

/* Far above any real step. They keep a made-up one from running for ever, and within the stack. */
enum {
    MOST_CASES = 4 * 1000 * 1000,
    MOST_OPEN_SPLITS = LARGE_BUILD ? 48 : CELL_COUNT
};

typedef struct {
    const Step *step;
    uint16_t truths[CONSTRAINT_COUNT];
    bool is_exclusive[CONSTRAINT_COUNT];
    int open_splits;
    bool may_split;
    int cases_left;
} Refutation;

/* Makes a candidate true. The truths that it fills move past the end of the first `count`, which
 * only reorders those, so a caller's own count stays right. Returns the new count. */
static int assume(const Position *pos, Refutation *refutation, int count, Candidates *live,
                  Candidate candidate)
{
    CandidateConstraints filled = constraints_of(pos, candidate);
    for (int i = 0; i < filled.count; i++)
        if (refutation->is_exclusive[filled.each[i]])
            constraint_remove_from(pos, filled.each[i], live);
    remove_cited_rivals(pos, refutation->step, candidate, live);
    for (int i = count - 1; i >= 0; i--) {
        uint16_t truth = refutation->truths[i];
        if (constraint_has(pos, truth, candidate)) {
            refutation->truths[i] = refutation->truths[--count];
            refutation->truths[count] = truth;
        }
    }
    return count;
}

static bool cannot_fill(const Position *pos, Refutation *refutation, int count, Candidates *live);

static bool every_case_fails(const Position *pos, Refutation *refutation, int count,
                             const Candidates *live, const Candidates *options)
{
    if (++refutation->open_splits > MOST_OPEN_SPLITS)
        refutation->cases_left = 0;
    FOR_EACH_CANDIDATE (option, options) {
        Candidates after = *live;
        if (!cannot_fill(pos, refutation, assume(pos, refutation, count, &after, option), &after))
            return false;
    }
    refutation->open_splits--;
    return true;
}

/* It uses `live` up. */
static bool cannot_fill(const Position *pos, Refutation *refutation, int count, Candidates *live)
{
    while (count > 0 && --refutation->cases_left >= 0) {
        Constraint tightest = NO_CONSTRAINT;
        int fewest = DIGIT_COUNT + 1;
        for (int i = 0; i < count && fewest > 1; i++) {
            int options = constraint_count_in(pos, refutation->truths[i], live);
            if (options < fewest) {
                fewest = options;
                tightest = refutation->truths[i];
            }
        }
        if (fewest == 0)
            return true;
        Candidates options = constraint_candidates(pos, tightest, live);
        if (fewest > 1)
            return refutation->may_split &&
                   every_case_fails(pos, refutation, count, live, &options);
        count = assume(pos, refutation, count, live, candidates_first(&options));
    }
    return false;
}

static Refutation refutation_of(const Step *step, const ConstraintList *links)
{
    Logic logic = technique_info(step->technique)->proof.logic;
    Refutation refutation = {
        .step = step, .may_split = logic != LOGIC_SINGLES, .cases_left = MOST_CASES};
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
        if (!cannot_fill(pos, &refutation, step->truths.count, &live))
            return refutation.cases_left < 0 ? too_large
                                             : "places a digit that its truths do not force";
    }
    FOR_EACH_CANDIDATE (eliminated, &step->eliminate) {
        Candidates live = pos->candidates;
        if (!cannot_fill(pos, &refutation,
                         assume(pos, &refutation, step->truths.count, &live, eliminated), &live))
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
    constraint_remove_from(pos, link, &live);
    return cannot_fill(pos, &refutation, step->truths.count, &live);
}
