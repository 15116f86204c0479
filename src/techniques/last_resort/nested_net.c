/* Nested Forcing Net. When the singles from an assumption run out, an inner net removes a candidate
 * under that assumption, and the singles go on. Nested deeply enough, this refutes any false
 * candidate, so it finishes every puzzle that has one solution. */
#include <limits.h>

#include "techniques/last_resort/lean.h"
#include "techniques/last_resort/nets.h"

#if GENERAL_BUILD
#include "techniques/general/deep_net.h"
#endif

enum {
    INNER_WIDTH = 6,
    WORK_FOR_A_BETTER_NET = 100 * 1000 /* once a pass has one, it stops at this much work */
};

/* The search goes through these in turn, and ends with the first that finds a net. */
typedef struct {
    int nesting;
    int targets; /* how many of the most promising are tried */
    int entries; /* how many nets compete to be the step */
} Pass;

static const Pass passes[] = {
    {1, CANDIDATE_COUNT, 6}, {2, 24, 3}, {ANY_NESTING, CANDIDATE_COUNT, 1}};

typedef struct {
    Nets nets;
    Trial settled;
    Candidates plain; /* singles alone refute these */

    uint16_t ranked[CANDIDATE_COUNT];
    int ranked_count;
} Nested;

static void run_pass(Nested *nested, const Pass *pass)
{
    Nets *nets = &nested->nets;
    NestedTrials trials = {.settled = &nested->settled, .nesting = pass->nesting};
    const Workspace *work = nets->prober.work;
    uint64_t enough_work = work->spent + WORK_FOR_A_BETTER_NET;
    for (int i = 0; i < nested->ranked_count && trials.tried < pass->targets; i++) {
        if (!nets->sink->takes_all && trials.broken > 0 &&
            (trials.broken == pass->entries || work->spent > enough_work))
            return;
        if (!candidates_has(&nested->plain, nested->ranked[i]))
            nets_try_nested(nets, &trials, nested->ranked[i]);
    }
}

/* A plain net with a spare truth is not reported as such. Without that truth it needs an inner
 * net, so it belongs here, and it is far smaller than a net that no singles could replace. */
static void nest_plain_nets(Nested *nested)
{
    Nets *nets = &nested->nets;
    if (trial_follows_clues(&nets->whole))
        return;
    FOR_EACH_CANDIDATE (target, &nested->plain) {
        Goal goal = goal_to_remove(target);
        Trial core = nets->whole;
        if (goal_prove(nets->derivation, &nets->whole, goal, 0) &&
            lean_drop_spare(&core, derivation_truths(nets->derivation), goal.claim) &&
            !goal_prove(nets->derivation, &core, goal, 0))
            nets_prove(nets, &core, goal, 1);
    }
}

#if GENERAL_BUILD
/* Only the first pass pays. Where one net is wanted, even that is too slow on a large grid, or
 * where trials follow clues. */
static void find_nets(Nested *nested)
{
    Nets *nets = &nested->nets;
    if (sink_has_step(nets->sink))
        return;
    if (nets->sink->takes_all || !(LARGE_BUILD || trial_follows_clues(&nets->whole))) {
        nested->ranked_count = probe_rank(&nets->prober, &nested->settled, nested->ranked);
        run_pass(nested, &passes[0]);
    }
    if (!sink_has_step(nets->sink)) {
        nets->prober.work->cut_short |= nets->sink->takes_all;
        deep_net_find(nets, &nested->settled, &nested->plain);
    }
}
#else
static void find_nets(Nested *nested)
{
    StepSink *sink = nested->nets.sink;
    nested->ranked_count = probe_rank(&nested->nets.prober, &nested->settled, nested->ranked);
    for (int i = 0; i < COUNT_OF(passes) && !sink_has_step(sink); i++) {
        /* Deeper nets are too slow to write out for every target. */
        sink->takes_all &= passes[i].nesting == 1;
        run_pass(nested, &passes[i]);
    }
}
#endif

Search find_nested_forcing_net(const Position *pos, Workspace *work, StepSink *sink)
{
    /* No technique comes after this one. Every classic search ends by itself before long. */
    work_set_budget(work, GENERAL_BUILD ? VARIANT_BUDGET : UINT64_MAX / INT_MAX);
    Nested nested = {.ranked_count = 0};
    Nets *nets = &nested.nets;
    if (!nets_start(nets, pos, work, sink) || !trial_take_clues(&nets->whole, work))
        return SEARCH_STOP;
    nested.settled = nets->whole;
    if (!trial_follow_singles(&nested.settled))
        return SEARCH_STOP;
    nets->prober.width = INNER_WIDTH;

    probe_all(&nets->prober, &nested.settled, &nested.plain);
    if (sink->wanted == WANT_FIRST)
        nest_plain_nets(&nested);
    find_nets(&nested);
    if (sink->wanted == WANT_ALL && !sink_has_step(sink))
        nest_plain_nets(&nested);
    work->cut_short |= sink->wanted == WANT_ALL && sink->holding;
    return SEARCH_CONTINUE;
}
