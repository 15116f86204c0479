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
    SeNode clash_node;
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

typedef struct Runner Runner;

/* Adds the lemmas of the first chain rule that has any. Those rules make runs of their own, so they
 * come as a pointer, and the files stay in one order. */
typedef void InnerChains(Runner *runner);

typedef struct {
    const SeGraph *graph;
    Style style;
    int level;                 /* of nesting, 0 to 5 */
    InnerChains *inner_chains; /* from level 2 up */
} Regime;
