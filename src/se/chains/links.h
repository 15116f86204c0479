/* The strong links of a position, and what follows from them in a static chain.
 *
 * Nodes with a strong link are numbered as rows. Layer k holds, for each row, the nodes that are
 * off within k strong links of that row being off. Every layer serves all sources at once, and the
 * layers give each chain's size without building it. */
#pragma once

#include <stddef.h>

#include "se/chains/choice.h"

enum {
    NO_ROW = 0, /* it has no partners or rivals, and reaches nothing */
    MAX_ROWS = MAX_NODES + 1,
    GROUP = 4, /* a row's rivals are padded to groups of this many */
    MAX_GROUPS = MAX_NODES * 7
};

typedef int Row;

typedef struct {
    uint16_t partner[SCOPE_COUNT]; /* rows, padded with NO_ROW */
    uint16_t via[SCOPE_COUNT];     /* the constraint shared with each */
    uint16_t node;
    uint16_t first_rival;
    uint8_t partner_count, rival_count;
} LinkedNode;

typedef struct {
    View view;
    ChainKind kind; /* X uses one digit, Y only the strong links within cells */
    int row_count, group_count;
    uint16_t row_of[MAX_NODES];
    LinkedNode rows[MAX_ROWS];
    uint16_t rival_rows[MAX_GROUPS * GROUP]; /* each row's linked rivals, in order */
    uint16_t group_owner[MAX_GROUPS];
    Marks linked;

    int depth;           /* the number of layers */
    bool settled;        /* whether a further layer would add nothing */
    NodeSet false_nodes; /* those that the layers so far lead from on to off */
    NodeSet after_on[MAX_ROWS];
    NodeSet *layers;
    size_t capacity;
} Links;

/* Links starts zeroed, and its owner frees `layers`. Only these digits get the strong links of
 * houses. */
void se_links_build(Links *links, const View *view, ChainKind kind, Digits digits);

/* Adds a layer. False when memory runs out. */
bool se_links_deepen(Links *links);

/* The nodes that are off, within the layers so far, when this one is on. */
void se_links_consequences(const Links *links, SeNode node, NodeSet *off);

/* Past the last layer, the last layer. */
static inline const NodeSet *links_reach(const Links *links, Row row, int depth)
{
    int layer = depth < links->depth ? depth : links->depth;
    return &links->layers[(size_t)(layer - 1) * (size_t)links->row_count + (size_t)row];
}

static inline Rivals links_rivals(const Links *links, SeNode node)
{
    Rivals rivals = rivals_in(&links->linked, &links->view.graph->within[node]);
    return links->kind == KIND_X ? rivals & SAME_DIGIT_RIVALS : rivals;
}

static inline const NodeSet *links_rival_nodes(const Links *links, SeNode node)
{
    return links->kind == KIND_X ? &links->view.graph->peers[node]
                                 : &links->view.graph->rivals[node];
}
