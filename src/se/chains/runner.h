/* A run in progress, as the propagation and the inner rules share it. */
#pragma once

#include "se/chains/facts.h"

enum {
    HEAVY = 1 << 20, /* the size of whatever is too large to matter */
    PATTERN_RULES = 4,
    MOST_CHAIN_RULES = 2
};

/* A node's state is one of these, or for a node that is off, the index of its reason. */
enum {
    UNDECIDED,
    TURNED_ON,
    ASSUMPTION /* the empty reason */
};

/* What turns nodes off: a node that is on, or a lemma. */
typedef struct {
    NodeSet ancestors; /* with the node itself */
    int size, nested;
    int own_size; /* a lemma's */
    int visit;
    uint16_t node, parent, cause;
} Reason;

typedef struct InnerSearch InnerSearch;

struct Runner {
    Regime regime;
    Run *run;
    int size_limit;
    bool failed;

    Marks marks; /* less the nodes that are off and expanded, if the style is dynamic */
    uint16_t state[MAX_NODES + 1];

    uint16_t offs[MAX_NODES + 1];
    int off_count, offs_expanded;
    int light_end; /* no node of `offs` from here on is light */

    Reason reasons[ASSUMPTION + MAX_NODES + 2];
    int reason_count, reasons_expanded, visits;

    /* For the inner rules. */
    NodeSet alive, lemma_victims;
    int offs_struck;                                 /* out of `alive` */
    int offs_seen[PATTERN_RULES + MOST_CHAIN_RULES]; /* when each rule last looked */
    InnerSearch *inner;
    void (*free_inner)(InnerSearch *inner);
};

/* A chain has a second branch, of at least one node. */
static inline bool runner_wants(const Runner *runner, int size)
{
    return size < runner->size_limit;
}

/* Turns off the lemma's victims that are still undecided. A lemma of size HEAVY needs no support.
 */
void se_runner_add_lemma(Runner *runner, const Lemma *lemma);

/* The stages of a run. Propagation returns false at a contradiction. */
void se_runner_start(Runner *runner, SeNode node, bool on);
bool se_runner_propagate(Runner *runner);
void se_runner_finish(const Runner *runner);
