/* The inference graph that every chain runs on. A node is true when its digit lies in one of its
 * cells. A strong link says that at most one of its ends is false, and a weak link that at most one
 * is true. */
#pragma once

#include "techniques/workspace.h"

enum {
    NO_NODE = -1
};

typedef struct {
    Cells cells;
    Cells seen; /* the cells with this digit that see all of `cells` */
    Digit digit;
    Cell cell; /* NO_CELL for a group */
} ChainNode;

typedef enum {
    LINK_PAIR,  /* the two candidates of a cell, or the two places of a digit in a house */
    LINK_GROUP, /* a digit's places in a house, which make two groups */
    LINK_SET    /* the digits of an almost locked set of two or more cells */
} LinkKind;

typedef struct {
    Cells set;        /* for LINK_SET */
    Constraint truth; /* for the other kinds */
    LinkKind kind;
    int cost; /* how many truths it rests on */
    int end_count;
    int ends[DIGIT_COUNT];
} StrongLink;

typedef struct {
    int a, b;
} WeakLink;

typedef struct {
    ChainNode *nodes;
    StrongLink *strong;
    WeakLink *weak;
    int node_count, strong_count, weak_count;
    bool within_cells; /* two digits of one cell are weakly linked */
    int node_of[CANDIDATE_COUNT];
} Graph;

typedef enum {
    GRAPH_CONJUGATES, /* pairs in houses, and weak links on one digit */
    GRAPH_BIVALUES,   /* pairs in cells, and weak links on one digit */
    GRAPH_SETS,       /* almost locked sets, and weak links on one digit */
    GRAPH_PAIRS,      /* all pairs, and all weak links */
    GRAPH_GROUPS,     /* groups as well */
    GRAPH_WHOLE       /* almost locked sets as well */
} GraphKind;

/* Shared at a position. On NULL, return SEARCH_STOP. */
const Graph *graph_at(const Position *pos, Workspace *work, GraphKind kind);

ChainNode node_at(const Position *pos, Digit digit, Cells cells);

/* The open candidates that cannot be true together with the node. */
Candidates node_rivals(const Position *pos, const ChainNode *node, bool within_cells);

static inline Candidates nodes_common_rivals(const Position *pos, const ChainNode *a,
                                             const ChainNode *b, bool within_cells)
{
    Candidates of_a = node_rivals(pos, a, within_cells);
    Candidates of_b = node_rivals(pos, b, within_cells);
    return candidates_both(&of_a, &of_b);
}

static inline bool node_opposes(const ChainNode *node, Digit digit, Cells cells, bool within_cells)
{
    if (node->digit == digit)
        return cells_within(cells, node->seen);
    return within_cells && node->cell != NO_CELL && cells_equal(cells, node->cells);
}
