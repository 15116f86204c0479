#include "techniques/chains/trace.h"

#include <assert.h>
#include <string.h>

#include "techniques/shared/als.h"

enum {
    END_OF_LIST = -1,

    /* A visit has its stage in its low bits. */
    STAGE_BITS = 3
};

static bool allocate_lists(NodeLists *lists, Workspace *work, int nodes, int entries)
{
    lists->start = work_alloc(work, (size_t)(nodes + 1) * sizeof(int));
    lists->each = work_alloc(work, (size_t)entries * sizeof(int));
    if (!lists->start || !lists->each)
        return false;
    memset(lists->start, 0, (size_t)(nodes + 1) * sizeof(int));
    return true;
}

/* Each list is then filled backwards, which leaves `start` at its beginning. */
static void turn_counts_into_ends(NodeLists *lists, int nodes)
{
    for (int node = 0; node < nodes; node++)
        lists->start[node + 1] += lists->start[node];
}

static bool list_strong_links(NodeLists *lists, Workspace *work, const Graph *graph)
{
    if (!allocate_lists(lists, work, graph->node_count, graph->strong_count * DIGIT_COUNT))
        return false;
    for (int i = 0; i < graph->strong_count; i++)
        for (int end = 0; end < graph->strong[i].end_count; end++)
            lists->start[graph->strong[i].ends[end]]++;
    turn_counts_into_ends(lists, graph->node_count);
    for (int i = graph->strong_count - 1; i >= 0; i--)
        for (int end = 0; end < graph->strong[i].end_count; end++)
            lists->each[--lists->start[graph->strong[i].ends[end]]] = i;
    return true;
}

static bool list_weak_partners(NodeLists *lists, Workspace *work, const Graph *graph)
{
    if (!allocate_lists(lists, work, graph->node_count, 2 * graph->weak_count))
        return false;
    for (int i = 0; i < graph->weak_count; i++) {
        lists->start[graph->weak[i].a]++;
        lists->start[graph->weak[i].b]++;
    }
    turn_counts_into_ends(lists, graph->node_count);
    for (int i = graph->weak_count - 1; i >= 0; i--) {
        lists->each[--lists->start[graph->weak[i].a]] = graph->weak[i].b;
        lists->each[--lists->start[graph->weak[i].b]] = graph->weak[i].a;
    }
    return true;
}

static size_t visit_count(const Trace *trace)
{
    return (size_t)trace->graph->node_count << STAGE_BITS;
}

bool trace_prepare(Trace *trace, Workspace *work, const Graph *graph, Demand demand)
{
    trace->graph = graph;
    trace->demand = demand;
    trace->stages = demand.kind != LINK_PAIR ? 2 : demand.fewest_links + 1;
    assert(trace->stages <= 1 << STAGE_BITS);
    size_t visits = visit_count(trace);
    trace->true_cost = work_alloc(work, visits);
    trace->made_false = work_alloc(work, visits);
    trace->arrival = work_alloc(work, visits * sizeof(Arrival));
    trace->false_because = work_alloc(work, visits * sizeof(Visit));

    /* A visit waits again only at a lower cost, and no link costs more than the largest set. */
    trace->waiting = work_alloc(work, (size_t)(graph->node_count * trace->stages) * MAX_ALS_SIZE *
                                          sizeof(Waiting));
    return work->status == NONET_OK && list_strong_links(&trace->strong_links, work, graph) &&
           list_weak_partners(&trace->weak_partners, work, graph);
}

static Visit visit_of(int node, int stage)
{
    return node << STAGE_BITS | stage;
}

static int node_of(Visit visit)
{
    return visit >> STAGE_BITS;
}

static int stage_of(Visit visit)
{
    return visit & ((1 << STAGE_BITS) - 1);
}

static int stage_after(const Trace *trace, int stage, const StrongLink *link)
{
    if (trace->demand.kind != LINK_PAIR)
        return stage | (link->kind == trace->demand.kind);
    return stage + (stage + 1 < trace->stages);
}

/* Costs only rise, so the first reason for a node to be false is the cheapest. */
static void make_false(Trace *trace, Visit visit, Visit because)
{
    trace->made_false[visit] = true;
    trace->false_because[visit] = because;
    int node = node_of(visit);
    const NodeLists *links = &trace->strong_links;
    for (int at = links->start[node]; at < links->start[node + 1]; at++) {
        const StrongLink *link = &trace->graph->strong[links->each[at]];
        int cost = trace->cost + link->cost;
        if (cost > trace->most_cost)
            break; /* the links are in order of cost */
        int stage = stage_after(trace, stage_of(visit), link);
        for (int end = 0; end < link->end_count; end++) {
            Visit next = visit_of(link->ends[end], stage);
            if (link->ends[end] == node || trace->true_cost[next] <= cost)
                continue;
            trace->true_cost[next] = (uint8_t)cost;
            trace->arrival[next] = (Arrival){links->each[at], visit};
            trace->waiting[trace->waiting_count] = (Waiting){next, trace->first_waiting[cost]};
            trace->first_waiting[cost] = trace->waiting_count++;
        }
    }
}

void trace_start(Trace *trace, Premise premise, int most_cost)
{
    const Graph *graph = trace->graph;
    memset(trace->true_cost, UINT8_MAX, visit_count(trace));
    memset(trace->made_false, false, visit_count(trace));
    memset(trace->first_waiting, END_OF_LIST, sizeof trace->first_waiting);
    trace->waiting_count = trace->cost = 0;
    trace->premise = premise;
    assert(most_cost <= MAX_CHAIN_COST);
    trace->most_cost = most_cost;
    trace->current = NO_VISIT;
    trace->work = (uint64_t)graph->node_count / 4;

    if (premise.denied) {
        if (graph->node_of[premise.candidate] != NO_NODE)
            make_false(trace, visit_of(graph->node_of[premise.candidate], 0), NO_VISIT);
        return;
    }
    for (int node = 0; node < graph->node_count; node++)
        if (trace_refutes(trace, &graph->nodes[node]))
            make_false(trace, visit_of(node, 0), NO_VISIT);
}

static void follow_weak_links(Trace *trace, Visit visit)
{
    int stage = stage_of(visit);
    if (trace->cost >= trace->most_cost ||
        (trace->demand.no_more_links && stage + 1 == trace->stages))
        return;
    const NodeLists *partners = &trace->weak_partners;
    for (int at = partners->start[node_of(visit)]; at < partners->start[node_of(visit) + 1]; at++) {
        Visit next = visit_of(partners->each[at], stage);
        if (!trace->made_false[next])
            make_false(trace, next, visit);
    }
}

const ChainNode *trace_next(Trace *trace)
{
    for (;;) {
        if (trace->current != NO_VISIT)
            follow_weak_links(trace, trace->current);
        trace->current = NO_VISIT;
        while (trace->first_waiting[trace->cost] == END_OF_LIST) {
            if (trace->cost >= trace->most_cost)
                return NULL;
            trace->cost++;
        }
        Waiting waiting = trace->waiting[trace->first_waiting[trace->cost]];
        trace->first_waiting[trace->cost] = waiting.next;
        trace->work++;
        if (trace->true_cost[waiting.visit] < trace->cost)
            continue;
        trace->current = waiting.visit;
        if (stage_of(waiting.visit) + 1 == trace->stages)
            return &trace->graph->nodes[node_of(waiting.visit)];
    }
}

bool trace_refutes(const Trace *trace, const ChainNode *node)
{
    Cell cell = candidate_cell(trace->premise.candidate);
    Digit digit = candidate_digit(trace->premise.candidate);
    if (trace->premise.denied)
        return node->cell == cell && node->digit == digit;
    if (trace->graph->within_cells && node_is_bound(trace->graph->pos, node, digit, cell))
        return true;
    return node->digit == digit ? cells_has(node->seen, cell)
                                : node->cell == cell && trace->graph->within_cells;
}

void trace_chain(const Trace *trace, Visit visit, Chain *chain)
{
    const Graph *graph = trace->graph;
    chain->length = 0;
    while (visit != NO_VISIT) {
        assert(chain->length < MAX_CHAIN_COST);
        Arrival arrival = trace->arrival[visit];
        chain->each[chain->length++] =
            (Inference){&graph->nodes[node_of(visit)], &graph->nodes[node_of(arrival.from)],
                        &graph->strong[arrival.link]};
        visit = trace->false_because[arrival.from];
    }
    chain_reverse(chain);
}
