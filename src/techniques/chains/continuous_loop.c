/* Continuous loops. When a chain's ends are weakly linked, the links alternate all the way round.
 * Cut at any weak link, the loop is a chain between that link's ends, so one of them is true and
 * their common rivals are false. */
#include "techniques/chains/prover.h"
#include "techniques/chains/sweep.h"

static bool has_victims(const Position *pos, const ChainNode *a, const ChainNode *b)
{
    if (GENERAL_BUILD && !grid_is_classic(pos)) {
        Candidates victims = nodes_common_rivals(pos, a, b, true);
        return !candidates_empty(&victims);
    }
    return a->digit == b->digit ? cells_meet(a->seen, b->seen)
                                : bits_count(pos->digits[a->cell]) > 2;
}

/* The trace starts by denying one end of a weak link, and stops at any rival that it makes true. */
static int attempt_loop(Prover *prover)
{
    Trace *trace = &prover->trace;
    const ChainNode *start =
        &prover->graph->nodes[prover->graph->node_of[trace->premise.candidate]];
    for (const ChainNode *node; (node = trace_next(trace));) {
        if (!node_opposes(prover->pos, node, start->digit, start->cells, true))
            continue;
        Step *step = prover->step = step_begin(prover->sink);
        chain_eliminate_between(step, prover->pos, start, node, true);
        if (candidates_within(&step->eliminate, &prover->sink->eliminated))
            continue;
        Chain chain;
        trace_chain(trace, trace->current, &chain);
        chain_conclude_loop(step, prover->pos, &chain, true);
        return trace->cost;
    }
    return 0;
}

/* Reports the loops of this length through a node, until they have nothing to add. */
static void report_loops(Prover *prover, const ChainNode *start, int length)
{
    Premise premise = {candidate_at(start->cell, start->digit), true};
    while (prover_attempt(prover, premise, length))
        step_submit(prover->sink, prover->step);
}

Search find_continuous_loop(const Position *pos, Workspace *work, StepSink *sink)
{
    static const ChainRules rules = {GRAPH_PAIRS, attempt_loop, MOST_PAIRS,
                                     .only_eliminates = true};
    Prover prover;
    Sweep sweep;
    if (!prover_start(&prover, pos, work, sink, &rules) ||
        !sweep_from_denial(&sweep, pos, work, prover.graph))
        return SEARCH_STOP;
    const Graph *graph = prover.graph;
    WeakLink *unclosed = work_alloc(work, (size_t)(graph->weak_count + 1) * sizeof *unclosed);
    if (!unclosed)
        return SEARCH_STOP;
    int count = 0;
    for (int i = 0; i < graph->weak_count; i++) {
        unclosed[count] = graph->weak[i];
        count += has_victims(pos, &graph->nodes[graph->weak[i].a], &graph->nodes[graph->weak[i].b]);
    }

    for (int length = 1; length <= prover.most_cost && !work->halted && sweep_strong_links(&sweep);
         length++) {
        for (int i = count - 1; i >= 0; i--) {
            if (!sweep_leads(&sweep, unclosed[i].a, unclosed[i].b))
                continue;
            report_loops(&prover, &graph->nodes[unclosed[i].a], length);
            unclosed[i] = unclosed[--count];
        }
        sweep_weak_links(&sweep);
    }
    return SEARCH_CONTINUE;
}
