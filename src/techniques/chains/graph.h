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
    const Position *pos;
    ChainNode *nodes;
    StrongLink *strong;
    WeakLink *weak;
    int node_count, strong_count, weak_count;
    bool within_cells; /* weak links may change the digit: within a cell, or through a clue */
    int node_of[CANDIDATE_COUNT];
} Graph;

/* A graph has weak links on one digit, and whichever of these its kind lists. */
typedef enum {
    WITH_CONJUGATES = 1, /* pairs in houses */
    WITH_BIVALUES = 2,   /* pairs in cells */
    WITH_GROUPS = 4,
    WITH_SETS = 8,     /* almost locked sets */
    WITHIN_CELLS = 16, /* all other weak links */

    GRAPH_SETS = WITH_BIVALUES | WITH_SETS,
    GRAPH_PAIRS = WITH_CONJUGATES | WITH_BIVALUES | WITHIN_CELLS,
    GRAPH_GROUPS = GRAPH_PAIRS | WITH_GROUPS,
    GRAPH_WHOLE = GRAPH_GROUPS | WITH_SETS
} GraphKind;

/* Shared at a position. On NULL, return SEARCH_STOP. */
const Graph *graph_at(const Position *pos, Workspace *work, GraphKind kind);

/* A lone node's open rivals through clues, which a graph links only if it is `within_cells`. */
typedef struct {
    int count;
    uint16_t each[GENERAL_BUILD ? 512 : 1];
} BoundRivals;

static inline void list_bound_rivals(const Graph *graph, Cell cell, Digit digit, BoundRivals *list)
{
    list->count = 0;
#if GENERAL_BUILD
    if (!graph->within_cells || cell == NO_CELL)
        return;
    const Position *pos = graph->pos;
    FOR_EACH_BOND (bond, pos, cell)
        FOR_EACH_DIGIT (other, bond_rivals(pos, bond, digit) & pos->digits[bond->other])
            if (list->count < COUNT_OF(list->each) &&
                (other != digit || !cell_sees(pos, cell, bond->other)))
                list->each[list->count++] = (uint16_t)candidate_at(bond->other, other);
#endif
}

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

/* Whether a clue forbids the node beside this digit in this one cell. Groups have no such links. */
static inline bool node_is_bound(const Position *pos, const ChainNode *node, Digit digit, Cell cell)
{
    return node->cell != NO_CELL &&
           bonds_part(pos, candidate_at(node->cell, node->digit), candidate_at(cell, digit));
}

static inline bool node_opposes(const Position *pos, const ChainNode *node, Digit digit,
                                Cells cells, bool within_cells)
{
    if (GENERAL_BUILD && within_cells && cells_count(cells) == 1 &&
        node_is_bound(pos, node, digit, cells_first(cells)))
        return true;
    if (node->digit == digit)
        return cells_within(cells, node->seen);
    return within_cells && node->cell != NO_CELL && cells_equal(cells, node->cells);
}
