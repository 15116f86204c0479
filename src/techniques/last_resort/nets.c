#include "techniques/last_resort/nets.h"

enum {
    COST_SCALE = 256,
    GAIN_DAMPING = 8,
    MOST_GAIN = 24
};

int nets_cost(const Nets *nets, Claim claim, int size)
{
    const Trial *whole = &nets->whole;
    Trial after = *whole;
    int gain = claim.holds && trial_assume(&after, claim.candidate)
                   ? after.struck - whole->struck
                   : probe_gain(whole, claim.candidate);
    return COST_SCALE * size / (GAIN_DAMPING + (gain < MOST_GAIN ? gain : MOST_GAIN));
}

bool nets_start(Nets *nets, const Position *pos, Workspace *work, StepSink *sink)
{
    *nets = (Nets){.prober = {work, INNER_SINGLES, .width = CANDIDATE_COUNT},
                   .whole = trial_of(pos),
                   .sink = sink};
    nets->derivation = derivation_new(&nets->prober);
    return nets->derivation;
}

void nets_prove(Nets *nets, const Trial *start, Goal goal, int nesting)
{
    if (nets->prober.work->halted || !goal_prove(nets->derivation, start, goal, nesting))
        return;
    int length = derivation_length(nets->derivation);
    Step *step = step_begin_at_cost(
        nets->sink, nets->sink->takes_all ? 0 : nets_cost(nets, goal.claim, length));
    if (!step)
        return;
    goal_write(nets->derivation, goal, step);
    step_submit(nets->sink, step);
}

void nets_remove_broken(Nets *nets, const Trial *start, const Candidates *among)
{
    Trial settled = *start;
    trial_follow_singles(&settled);
    FOR_EACH_CANDIDATE (target, among)
        if (probe_try(&nets->prober, &settled, target, 0) == PROBE_BROKEN)
            nets_prove(nets, start, goal_to_remove(target), 0);
}

void nets_try_nested(Nets *nets, NestedTrials *trials, Candidate target)
{
    if (trial_noted(trials->stuck, target) || trial_noted(nets->prober.unbreakable, target))
        return;
    trials->tried++;
    if (probe_unless_stuck(&nets->prober, trials->settled, target, trials->nesting,
                           trials->stuck) != PROBE_BROKEN)
        return;
    trials->broken++;
    nets_prove(nets, &nets->whole, goal_to_remove(target), trials->nesting);
}
