#include "techniques/last_resort/contest.h"

enum {
    COST_SCALE = 256,
    GAIN_DAMPING = 8,
    MOST_GAIN = 24
};

int contest_cost(const Trial *whole, Claim claim, int size)
{
    Trial after = *whole;
    int gain = claim.holds && trial_assume(&after, claim.candidate)
                   ? after.struck - whole->struck
                   : probe_gain(whole, claim.candidate);
    return COST_SCALE * size / (GAIN_DAMPING + (gain < MOST_GAIN ? gain : MOST_GAIN));
}

bool contest_open(Contest *contest, const Position *pos, Workspace *work, StepSink *sink)
{
    *contest = (Contest){.prober = {work, INNER_SINGLES, .width = CANDIDATE_COUNT},
                         .whole = trial_of(pos),
                         .sink = sink,
                         .takes_all = sink->wanted == WANT_ALL};
    contest->derivation = derivation_new(&contest->prober);
    return contest->derivation;
}

Step *contest_offer(Contest *contest, int cost)
{
    if (!contest->takes_all && contest->best && cost >= contest->best_cost)
        return NULL;
    contest->best = step_begin(contest->sink);
    contest->best_cost = cost;
    return contest->best;
}

Search contest_enter(Contest *contest, const Trial *start, Goal goal, int nesting)
{
    if (!goal_prove(contest->derivation, start, goal, nesting))
        return contest->prober.stopped ? SEARCH_STOP : SEARCH_CONTINUE;
    int cost = contest->takes_all ? 0
                                  : contest_cost(&contest->whole, goal.claim,
                                                 derivation_length(contest->derivation));
    Step *step = contest_offer(contest, cost);
    if (step)
        goal_write(contest->derivation, goal, step);
    return contest->takes_all ? step_submit(contest->sink, step) : SEARCH_CONTINUE;
}

Search contest_enter_broken(Contest *contest, const Trial *start, const Candidates *among)
{
    Trial settled = *start;
    trial_follow_singles(&settled);
    FOR_EACH_CANDIDATE (target, among)
        if (probe_try(&contest->prober, &settled, target, 0) == PROBE_BROKEN &&
            contest_enter(contest, start, goal_to_remove(target), 0) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

Search contest_try_nested(Contest *contest, NestedTrials *trials, Candidate target)
{
    if (trial_noted(trials->stuck, target) || trial_noted(contest->prober.unbreakable, target))
        return SEARCH_CONTINUE;
    trials->tried++;
    Trial trial = *trials->settled;
    if (probe_assume(&contest->prober, &trial, target, trials->nesting) != PROBE_BROKEN) {
        trial_note_true(&trial, trials->stuck);
        return SEARCH_CONTINUE;
    }
    trials->entered++;
    return contest_enter(contest, &contest->whole, goal_to_remove(target), trials->nesting);
}

Search contest_close(Contest *contest)
{
    return contest->best && !contest->takes_all ? step_submit(contest->sink, contest->best)
                                                : SEARCH_CONTINUE;
}
