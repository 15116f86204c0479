#include "techniques/chains/prover.h"

#include <assert.h>

bool prover_start(Prover *prover, const Position *pos, Workspace *work, StepSink *sink,
                  const ChainRules *rules)
{
    int allowed = sink_most_truths(sink);
    assert(allowed > 0 && allowed <= MAX_CHAIN_COST);
    prover->pos = pos;
    prover->work = work;
    prover->sink = sink;
    prover->rules = rules;
    prover->graph = graph_at(pos, work, rules->graph);
    prover->most_cost =
        work_max_length(work, rules->most_cost ? rules->most_cost : allowed, allowed);
    prover->most_links =
        rules->demand.no_more_links ? rules->demand.fewest_links : prover->most_cost;
    prover->trace_prepared = false;
    prover->targets = (Candidates){0};
    return prover->graph;
}

int prover_attempt(Prover *prover, Premise premise, int most_cost)
{
    if (prover->work->halted ||
        (!prover->trace_prepared &&
         !trace_prepare(&prover->trace, prover->work, prover->graph, prover->rules->demand)))
        return 0;
    prover->trace_prepared = true;
    trace_start(&prover->trace, premise, most_cost);
    int cost = prover->rules->attempt(prover);
    return work_spend(prover->work, prover->trace.work) ? cost : 0;
}

/* Removing one of a pair leaves the other as a single. */
static Candidates those_leaving_a_single(const Position *pos, const Candidates *targets)
{
    Candidates found = {0};
    FOR_EACH_CANDIDATE (target, targets) {
        CandidateConstraints around = constraints_of(pos, target);
        for (int i = 0; i < around.count; i++)
            if (constraint_size(pos, around.each[i]) == 2)
                candidates_add(&found, target);
    }
    return found;
}

static void report_cheapest(Prover *prover, const Candidates *targets, int least_cost)
{
    int best = prover->most_cost + 1;
    FOR_EACH_CANDIDATE (target, targets) {
        int cost = prover_attempt(prover, (Premise){target, false}, best - 1);
        if (cost)
            best = cost;
        if (best <= least_cost)
            break;
    }
    if (best <= prover->most_cost && !prover->work->halted)
        step_submit(prover->sink, prover->step);
}

/* Among chains of as many links, one that leaves a single shortens the path. */
void prover_offer(Prover *prover, Candidates targets, int least_cost)
{
    candidates_remove_all(&targets, &prover->targets);
    if (candidates_empty(&targets))
        return;
    candidates_add_all(&prover->targets, &targets);
    if (prover->sink->wanted == WANT_ALL)
        return;
    Candidates productive = those_leaving_a_single(prover->pos, &targets);
    report_cheapest(prover, &productive, least_cost);
    candidates_remove_all(&targets, &productive);
    report_cheapest(prover, &targets, least_cost);
}

/* Adds to `implied` the rivals that have no refutation cheaper than the placement's. */
static void report_placement(Prover *prover, const ChainNode *node, Candidates *implied)
{
    Candidates rivals = node_rivals(prover->pos, node, prover->graph->within_cells);
    if (candidates_empty(&rivals) || !candidates_within(&rivals, &prover->targets))
        return;
    int cost = prover_attempt(prover, (Premise){candidate_at(node->cell, node->digit), true},
                              prover->most_cost);
    if (!cost)
        return;
    step_submit(prover->sink, prover->step);
    candidates_remove_all(&rivals, implied);
    FOR_EACH_CANDIDATE (rival, &rivals)
        if (!prover_attempt(prover, (Premise){rival, false}, cost - 1))
            candidates_add(implied, rival);
}

void prover_finish(Prover *prover)
{
    if (prover->sink->wanted == WANT_FIRST)
        return;
    Candidates implied = {0};
    for (int i = 0; i < prover->graph->node_count && !prover->rules->only_eliminates; i++) {
        const ChainNode *node = &prover->graph->nodes[i];
        if (node->cell != NO_CELL)
            report_placement(prover, node, &implied);
    }
    candidates_remove_all(&prover->targets, &implied);
    FOR_EACH_CANDIDATE (target, &prover->targets) {
        if (!prover_attempt(prover, (Premise){target, false}, prover->most_cost))
            continue;
        candidates_remove_all(&prover->step->eliminate, &implied);
        step_submit(prover->sink, prover->step);
    }
}
