/* Trial and error. A candidate is placed and the inner rules are run; at a greater depth, so are
 * trials one level shallower. A contradiction removes the candidate. A trial that fills the grid
 * proves nothing, since only uniqueness would make its solution the solution. */
#include "techniques/last_resort/contest.h"

/* Deeper trials are slow to write out, so only this many compete to be a path's step. */
enum {
    NESTED_ENTRIES = 4
};

static void try_nested(Contest *contest, const Trial *settled, int nesting)
{
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(&contest->prober, settled, ranked);
    NestedTrials trials = {.settled = settled, .nesting = nesting};
    for (int i = 0; i < count && (contest->takes_all || trials.entered < NESTED_ENTRIES); i++)
        if (!candidates_has(&contest->sink->eliminated, ranked[i]) &&
            contest_try_nested(contest, &trials, ranked[i]) == SEARCH_STOP)
            return;
}

Search find_trial_and_error(const Position *pos, Workspace *work, StepSink *sink)
{
    Contest contest;
    Trial settled = trial_of(pos);
    if (!contest_open(&contest, pos, work, sink) || !trial_follow_singles(&settled))
        return SEARCH_STOP;
    contest.prober.rules = work->parameters.trial_rules;
    contest_enter_broken(&contest, &contest.whole, &pos->candidates);
    for (int nesting = 1;
         nesting < work->parameters.trial_depth && (contest.takes_all || !contest.best); nesting++)
        try_nested(&contest, &settled, nesting);
    return contest_close(&contest);
}
