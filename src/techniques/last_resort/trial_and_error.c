/* Trial and error. A candidate is placed and the inner rules are run; at a greater depth, so are
 * trials one level shallower. A contradiction removes the candidate. A trial that fills the grid
 * proves nothing, since only uniqueness would make its solution the solution. */
#include "techniques/last_resort/nets.h"

/* Deeper trials are slow to write out, so only this many compete to be a path's step. */
enum {
    NESTED_ENTRIES = 4
};

static void try_nested(Nets *nets, const Trial *settled, int nesting)
{
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(&nets->prober, settled, ranked);
    NestedTrials trials = {.settled = settled, .nesting = nesting};
    for (int i = 0; i < count && (nets->sink->takes_all || trials.broken < NESTED_ENTRIES); i++)
        if (!candidates_has(&nets->sink->eliminated, ranked[i]))
            nets_try_nested(nets, &trials, ranked[i]);
}

Search find_trial_and_error(const Position *pos, Workspace *work, StepSink *sink)
{
    Nets nets;
    if (!nets_start(&nets, pos, work, sink) || !trial_take_clues(&nets.whole, work))
        return SEARCH_STOP;
    Trial settled = nets.whole;
    if (!trial_follow_singles(&settled))
        return SEARCH_STOP;
    nets.prober.rules = work->parameters.trial_rules;
    nets_remove_broken(&nets, &nets.whole, &pos->candidates);
    for (int nesting = 1;
         nesting < work->parameters.trial_depth && (nets.sink->takes_all || !sink_has_step(sink));
         nesting++)
        try_nested(&nets, &settled, nesting);
    return SEARCH_CONTINUE;
}
