/* Joins runs into chains. An assumption that leads to a contradiction is wrong, and whatever
 * follows from each of a set of alternatives is true. */
#include "se/chains/branches.h"

/* One side of a chain: a node as one run derives it. */
typedef struct {
    const Run *run;
    const Fact *fact;
    SeNode node;
    bool on;
} Branch;

/* A branch's end and its ancestors, breadth-first. */
typedef struct {
    int count;
    Branch each[MAX_NODES + 1];
    NodeSet listed[2];
} Ancestry;

static Branch branch_at(const Run *run, SeNode node, bool on)
{
    return (Branch){run, &run->facts[node], node, on};
}

static int list_branches(const Forcer *forcer, const SeChain *chain, Branch branches[MAX_BRANCHES])
{
    const SeGraph *graph = forcer->regime.graph;
    if (chain->kind == KIND_CONTRADICTION) {
        const Run *run = &forcer->runs[chain->source][!chain->places];
        bool first_on = nodes_has(&run->on, run->clash_node);
        branches[!first_on] = branch_at(run, run->clash_node, first_on);
        branches[first_on] = (Branch){run, &run->clash, run->clash_node, !first_on};
        return 2;
    }
    if (chain->kind == KIND_DOUBLE) {
        branches[0] = branch_at(&forcer->runs[chain->source][true], chain->target, chain->places);
        branches[1] = branch_at(&forcer->runs[chain->source][false], chain->target, chain->places);
        return 2;
    }
    int count = 0;
    FOR_EACH_BIT (index, graph->marks.in[chain->via])
        branches[count++] = branch_at(&forcer->runs[graph->member[chain->via][index]][true],
                                      chain->target, chain->places);
    return count;
}

static void list_ancestor(Ancestry *ancestry, const Run *run, SeNode node, bool on)
{
    if (nodes_has(&ancestry->listed[on], node))
        return;
    nodes_add(&ancestry->listed[on], node);
    ancestry->each[ancestry->count++] = branch_at(run, node, on);
}

static const Lemma *lemma_behind(const Branch *at)
{
    return !at->on && at->fact->cause != NO_CAUSE ? &at->run->lemmas[at->fact->cause] : NULL;
}

static void list_ancestry(const Regime *regime, Branch end, Ancestry *ancestry)
{
    const SeGraph *graph = regime->graph;
    nodes_clear(&ancestry->listed[false], graph->width);
    nodes_clear(&ancestry->listed[true], graph->width);
    ancestry->each[0] = end;
    ancestry->count = 1;
    for (int i = 0; i < ancestry->count; i++) {
        Branch at = ancestry->each[i];
        const Lemma *lemma = lemma_behind(&at);
        if (lemma)
            for (NodeWalk each = walk_nodes(&lemma->support, graph->width); walk_on(&each);)
                list_ancestor(ancestry, at.run, each.node, false);
        if (at.fact->parent == NO_NODE)
            continue;
        list_ancestor(ancestry, at.run, at.fact->parent, !at.on);
        if (at.on)
            FOR_EACH_BIT (index, graph->marks.in[at.fact->cause])
                if (graph->member[at.fact->cause][index] != at.node)
                    list_ancestor(ancestry, at.run, graph->member[at.fact->cause][index], false);
    }
}

/* The summed sizes of the distinct inner chains in all the branches. */
static int distinct_nested_size(const Regime *regime, const Branch *branches, int count)
{
    uint64_t counted[MAX_BRANCHES * MAX_NODES];
    int counted_count = 0;
    int size = 0;
    for (int branch = 0; branch < count; branch++) {
        if (!branches[branch].fact->nested)
            continue;
        Ancestry ancestry;
        list_ancestry(regime, branches[branch], &ancestry);
        for (int i = 0; i < ancestry.count; i++) {
            const Lemma *lemma = lemma_behind(&ancestry.each[i]);
            if (!lemma || !lemma->size)
                continue;
            int at = 0;
            while (at < counted_count && counted[at] != lemma->fingerprint)
                at++;
            if (at == counted_count) {
                counted[counted_count++] = lemma->fingerprint;
                size += lemma->size;
            }
        }
    }
    return size;
}

static bool worth_offering(const Choice *choice, const SeChain *chain)
{
    return chain->size <= choice->size_limit &&
           (chain->places || chain_key(chain) < choice_bar_for(choice, chain->target));
}

/* Sizes the chain, whose branches count their shared nodes again but not their shared lemmas. */
static void offer_chain(Forcer *forcer, SeChain *chain)
{
    Branch branches[MAX_BRANCHES];
    int count = list_branches(forcer, chain, branches);
    int flat = 0;
    int largest_nested = 0;
    int all_nested = 0;
    for (int i = 0; i < count; i++) {
        const Fact *fact = branches[i].fact;
        flat += fact->size;
        all_nested += fact->nested;
        largest_nested = fact->nested > largest_nested ? fact->nested : largest_nested;
    }
    chain->size = flat + largest_nested;
    if (!worth_offering(forcer->choice, chain))
        return;
    if (all_nested > largest_nested)
        chain->size = flat + distinct_nested_size(&forcer->regime, branches, count);
    const SeGraph *graph = forcer->regime.graph;
    if (worth_offering(forcer->choice, chain))
        se_choice_offer_target(forcer->choice, chain, &(View){graph, &graph->marks, &graph->all});
}

void se_offer_contradiction(Forcer *forcer, SeNode node, bool on)
{
    if (forcer->runs[node][on].clash_node == NO_NODE)
        return;
    SeChain chain = {
        .kind = KIND_CONTRADICTION, .source = node, .phase = !on, .target = node, .places = !on};
    offer_chain(forcer, &chain);
}

/* Offers each conclusion that all the runs share, in the order of the first run. */
static void offer_shared(Forcer *forcer, SeChain chain, const Run *const *runs, int count)
{
    int width = forcer->regime.graph->width;
    NodeSet shared[2];
    nodes_copy(&shared[false], &runs[0]->off, width);
    nodes_copy(&shared[true], &runs[0]->on, width);
    for (int i = 1; i < count; i++) {
        nodes_keep(&shared[false], &runs[i]->off, width);
        nodes_keep(&shared[true], &runs[i]->on, width);
    }
    for (int on = 1; on >= 0; on--, chain.phase++) {
        for (NodeWalk each = walk_nodes(&shared[on], width); walk_on(&each);) {
            int flat = 0;
            for (int i = 0; i < count; i++)
                flat += runs[i]->facts[each.node].size;
            if (flat > forcer->choice->size_limit)
                continue;
            chain.target = each.node;
            chain.places = on;
            chain.order = runs[0]->facts[each.node].order;
            offer_chain(forcer, &chain);
        }
    }
}

void se_offer_double(Forcer *forcer, SeNode node)
{
    const Run *runs[] = {&forcer->runs[node][true], &forcer->runs[node][false]};
    offer_shared(forcer, (SeChain){.kind = KIND_DOUBLE, .source = node}, runs, COUNT_OF(runs));
}

void se_offer_fork(Forcer *forcer, Constraint constraint)
{
    const SeGraph *graph = forcer->regime.graph;
    Members members = graph->marks.in[constraint];
    if (!bits_several(members))
        return;
    const Run *runs[MAX_BRANCHES];
    int count = 0;
    FOR_EACH_BIT (index, members)
        runs[count++] = &forcer->runs[graph->member[constraint][index]][true];
    SeNode source = first_member(graph, constraint, members);
    Scope scope = IN_CELL;
    while (graph->within[source].constraint[scope] != constraint)
        scope++;
    SeChain chain = {.kind = scope == IN_CELL ? KIND_CELL : KIND_REGION,
                     .source = source,
                     .phase = 2 * (int)scope,
                     .via = constraint};
    offer_shared(forcer, chain, runs, count);
}

void se_forcing_trace(const Forcer *forcer, const SeChain *chain, const SeGraph *outer,
                      Lemma *lemma)
{
    nodes_clear(&lemma->support, outer->width);
    lemma->fingerprint = 0;
    if (chain->kind == KIND_CELL || chain->kind == KIND_REGION)
        nodes_add_all(&lemma->support, &outer->members[chain->via], outer->width);
    Branch branches[MAX_BRANCHES];
    int count = list_branches(forcer, chain, branches);
    for (int branch = 0; branch < count; branch++) {
        Ancestry ancestry;
        list_ancestry(&forcer->regime, branches[branch], &ancestry);
        for (int i = 0; i < ancestry.count; i++) {
            const Branch *at = &ancestry.each[i];
            lemma_note(lemma, forcer->regime.graph->candidate[at->node], at->on);
            if (at->on && at->fact->cause != NO_CAUSE)
                nodes_add_all(&lemma->support, &outer->members[at->fact->cause], outer->width);
        }
    }
}
