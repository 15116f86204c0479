/* A run: what follows from assuming that one node is on or off, with each node's first derivation.
 * It keeps only the nodes that are light enough to be part of a winning chain. */
#pragma once

#include "se/chains/lemma.h"

enum {
    NO_CAUSE = UINT16_MAX
};

typedef struct {
    uint16_t size;   /* the node and its ancestors */
    uint16_t nested; /* the summed sizes of the inner chains among them */
    uint16_t order;  /* when it was reached, among the nodes that are on or those that are off */
    uint16_t parent; /* the node that set it off, or NO_NODE for the assumption or a lemma */
    uint16_t cause;  /* the constraint that left it on, or the lemma that turned it off */
} Fact;

typedef struct {
    NodeSet on, off;
    Fact *facts; /* by node */

    /* In a contradiction, a second derivation of a node, with the opposite sign. */
    Node clash_node;
    Fact clash;

    /* From level 2 up. A kept lemma's support is exactly the nodes that it depends on. */
    Lemma *lemmas;
    int lemma_count, lemma_room;
} Run;

/* How consequences are drawn. */
typedef enum {
    STYLE_NISHIO, /* dynamic, on one digit */
    STYLE_STATIC,
    STYLE_DYNAMIC
} Style;

typedef struct {
    const Graph *graph;
    Style style;
    int level; /* of nesting, 0 to 5 */
} Regime;

/* Scratch memory for one run at a time. */
typedef struct Runner Runner;

Runner *se_runner_new(void);
void se_runner_free(Runner *runner);

/* No chain larger than `size_limit` is wanted. False when memory runs out. */
bool se_run(Runner *runner, const Regime *regime, Node node, bool on, int size_limit, Run *run);
