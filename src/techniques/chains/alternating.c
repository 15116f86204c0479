/* Alternating inference chains. If the first node is false, a strong link makes the next true, a
 * weak link makes the one after it false, and so on until the last is true. So at least one end is
 * true, and a rival of both is false. The techniques differ in the links that they allow, and in
 * how they tell the chain. */
#include <assert.h>

#include "techniques/chains/prover.h"
#include "techniques/chains/sweep.h"

enum {
    MOST_BIVALUES = 16,
    MOST_WITH_SETS = 32
};

/* A chain that returns to its first candidate shows that it is true. */
static bool place_if_ends_meet(const Prover *prover, const Chain *chain)
{
    const ChainNode *start = chain_start(chain);
    if (prover->rules->only_eliminates || start != chain_end(chain) || start->cell == NO_CELL)
        return false;
    prover->step->eliminate = (Candidates){0};
    step_place(prover->step, candidate_at(start->cell, start->digit));
    return true;
}

/* A loop's deductions can each cost one set more than the loop, and must stay within the bound. */
static bool closes(const Prover *prover, const Chain *chain, int cost)
{
    int dearest_set = 0;
    for (int i = 0; i < chain->length; i++)
        if (chain->each[i].link->kind == LINK_SET && chain->each[i].link->cost > dearest_set)
            dearest_set = chain->each[i].link->cost;
    const ChainNode *start = chain_start(chain);
    return prover->rules->loop != NO_VARIANT && chain->length >= 2 &&
           chain->length >= prover->rules->demand.fewest_links &&
           cost + dearest_set <= prover->most_cost &&
           node_opposes(prover->pos, chain_end(chain), start->digit, start->cells,
                        prover->graph->within_cells);
}

/* A chain that leaves a set and comes back to it by another digit is a loop through that set. */
static bool join_ends_in_a_set(const Prover *prover, Chain *chain, int cost)
{
    const Inference *last = &chain->each[chain->length - 1];
    if (chain->length < 3 || last->link != chain->each[0].link || last->link->kind != LINK_SET ||
        chain_start(chain) != last->to || last->from == chain->each[0].to)
        return false;
    Chain loop = *chain;
    loop.each[0].from = last->from;
    loop.length--;
    if (!closes(prover, &loop, cost - last->link->cost))
        return false;
    *chain = loop;
    return true;
}

/* Writes the chain as it stands, or as a loop if it closes and the rules have a variant for one. */
static void write_as_chain(const Prover *prover, Chain *chain, int cost)
{
    bool within_cells = prover->graph->within_cells;
    if (!prover->trace.premise.denied &&
        (closes(prover, chain, cost) || join_ends_in_a_set(prover, chain, cost))) {
        chain_conclude_loop(prover->step, prover->pos, chain, within_cells);
        prover->step->variant = prover->rules->loop;
        return;
    }
    chain_conclude_open(prover->step, prover->pos, chain, within_cells);
    if (!place_if_ends_meet(prover, chain) && prover->rules->graph == GRAPH_PAIRS)
        prover->step->variant = chain_wing_name(chain);
}

/* Two strong links meet at a candidate that is true, or two weak links at one that is false. */
static void write_as_loop(const Prover *prover, Chain *chain, int cost)
{
    Step *step = prover->step;
    if (closes(prover, chain, cost)) {
        chain_conclude_loop(step, prover->pos, chain, prover->graph->within_cells);
        step->variant = prover->rules->loop;
    } else if (place_if_ends_meet(prover, chain)) {
        chain_write_node(step, chain_start(chain));
        chain_write_inferences(prover->pos, step, chain->each, chain->length);
    } else {
        ChainNode target = prover_premise_node(prover);
        chain_write_node(step, &target);
        chain_write_weak_link(prover->pos, step, &target, chain_start(chain));
        chain_write_inferences(prover->pos, step, chain->each, chain->length);
        chain_write_weak_link(prover->pos, step, chain_end(chain), &target);
        step_eliminate(step, target.digit, target.cells);
    }
}

/* Read outwards from its middle, a chain is two streams that reach one result. */
static void write_as_two_streams(const Prover *prover, const Chain *chain)
{
    chain_write_split(prover->pos, prover->step, chain);
    if (!place_if_ends_meet(prover, chain))
        chain_eliminate_between(prover->step, prover->pos, chain_start(chain), chain_end(chain),
                                true);
}

/* Takes the cheapest chain that refutes the premise, and tells it in the technique's way. */
static int attempt_chain(Prover *prover)
{
    Trace *trace = &prover->trace;
    const ChainNode *node = trace_next(trace);
    while (node && !trace_refutes(trace, node))
        node = trace_next(trace);
    if (!node)
        return 0;
    Chain chain;
    trace_chain(trace, trace->current, &chain);
    prover->step = step_begin(prover->sink);
    Technique technique = prover->sink->technique;
    if (technique == TECHNIQUE_DOUBLE_IMPLICATION_CHAIN)
        write_as_two_streams(prover, &chain);
    else if (technique == TECHNIQUE_X_CYCLE || technique == TECHNIQUE_DISCONTINUOUS_LOOP)
        write_as_loop(prover, &chain, trace->cost);
    else
        write_as_chain(prover, &chain, trace->cost);
    return trace->cost;
}

static const ChainRules rules_of[TECHNIQUE_COUNT] = {
    [TECHNIQUE_X_CHAIN] = {WITH_CONJUGATES, attempt_chain, .most_cost = MOST_PAIRS},
    [TECHNIQUE_X_CYCLE] = {WITH_CONJUGATES, attempt_chain, .most_cost = MOST_PAIRS,
                           .loop = VARIANT_CONTINUOUS_X_CYCLE},
    [TECHNIQUE_XY_CHAIN] = {WITH_BIVALUES, attempt_chain, .most_cost = MOST_BIVALUES,
                            .loop = VARIANT_XY_LOOP},
    [TECHNIQUE_AIC] = {GRAPH_PAIRS, attempt_chain, .most_cost = MOST_PAIRS},
    [TECHNIQUE_DISCONTINUOUS_LOOP] = {GRAPH_PAIRS, attempt_chain, .most_cost = MOST_PAIRS},
    [TECHNIQUE_DOUBLE_IMPLICATION_CHAIN] = {GRAPH_PAIRS, attempt_chain, .most_cost = MOST_PAIRS},
    [TECHNIQUE_GROUPED_AIC] = {GRAPH_GROUPS, attempt_chain, .most_cost = MOST_PAIRS,
                               .demand.kind = LINK_GROUP, .loop = VARIANT_GROUPED_CONTINUOUS_LOOP},
    [TECHNIQUE_ALS_AIC] = {GRAPH_WHOLE, attempt_chain, .most_cost = MOST_WITH_SETS,
                           .demand.kind = LINK_SET, .loop = VARIANT_ALS_CONTINUOUS_LOOP},

    /* A set that loses one digit must hold all its others, and so takes a restricted common digit
     * away from the next set. If the first set lacks z, each locks the next, and the last holds z.
     */
    [TECHNIQUE_ALS_XY_WING] = {GRAPH_SETS, attempt_chain,
                               .demand = {.fewest_links = 3, .no_more_links = true},
                               .only_eliminates = true},
    [TECHNIQUE_ALS_XY_CHAIN] = {GRAPH_SETS, attempt_chain, .demand.fewest_links = 4,
                                .loop = VARIANT_ALS_XY_LOOP, .only_eliminates = true},
};

/* A candidate that makes a node both true and false has the two halves of a chain, so each round
 * of the sweep covers two more lengths. */
Search find_alternating_chain(const Position *pos, Workspace *work, StepSink *sink)
{
    const ChainRules *rules = &rules_of[sink->technique];
    assert(rules->attempt);
    Prover prover;
    Sweep sweep;
    if (!prover_start(&prover, pos, work, sink, rules) ||
        !sweep_from_truth(&sweep, pos, work, prover.graph))
        return SEARCH_STOP;
    for (int links = 1; links <= prover.most_links && !work->halted; links++) {
        if (links % 2 == 0)
            sweep_weak_links(&sweep);
        else if (!sweep_strong_links(&sweep))
            break;
        if (work_spend(work, sweep_work(&sweep)))
            prover_offer(&prover, sweep_contradicting(&sweep), links);
    }
    prover_finish(&prover);
    return SEARCH_CONTINUE;
}
