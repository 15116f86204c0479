/* Follows the graph from one assumption, cheapest first, and remembers the way. The cost of a chain
 * is the number of truths in it. */
#pragma once

#include "techniques/chains/chain.h"

/* What is assumed, in order to refute it. */
typedef struct {
    Candidate candidate;
    bool denied;
} Premise;

/* What a chain must contain. A technique asks for a kind of link, or else for a number of them. */
typedef struct {
    LinkKind kind; /* LINK_PAIR asks for nothing */
    int fewest_links;
    bool no_more_links;
} Demand;

/* A node, and how much of the demand the chain to it has met. */
typedef int Visit;

enum {
    NO_VISIT = -1
};

/* For each node, a list of numbers: each[start[node]] up to each[start[node + 1]]. */
typedef struct {
    int *start, *each;
} NodeLists;

typedef struct {
    int link;
    Visit from; /* a false node */
} Arrival;

typedef struct {
    Visit visit;
    int next;
} Waiting;

typedef struct {
    const Graph *graph;
    Demand demand;
    int stages;
    NodeLists strong_links, weak_partners;

    /* By visit. */
    uint8_t *true_cost, *made_false;
    Arrival *arrival;
    Visit *false_because;

    /* The true nodes still to visit, in a list for each cost. */
    Waiting *waiting;
    int waiting_count, first_waiting[MAX_CHAIN_COST + 1];

    Premise premise;
    int cost, most_cost;
    Visit current;
    uint64_t work; /* since the start */
} Trace;

/* False if memory runs out. */
bool trace_prepare(Trace *trace, Workspace *work, const Graph *graph, Demand demand);

void trace_start(Trace *trace, Premise premise, int most_cost);

/* The next node that becomes true by a chain that meets the demand, or NULL. Its visit and the
 * chain's cost are then trace->current and trace->cost. */
const ChainNode *trace_next(Trace *trace);

/* Whether a true node contradicts the premise. */
bool trace_refutes(const Trace *trace, const ChainNode *node);

/* The chain from the premise to a visited node. */
void trace_chain(const Trace *trace, Visit visit, Chain *chain);
