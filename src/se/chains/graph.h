/* The nodes of a position and the constraints that join them: the tables behind every chain. */
#pragma once

#include "se/board.h"
#include "se/chains/nodes.h"

/* A node's rivals, as the members of its four constraints in 16-bit lanes. Taking the bits from the
 * lowest visits them in Sudoku Explainer's order. */
typedef uint64_t Rivals;

enum {
    LANE_BITS = 16
};
#define ALL_RIVALS UINT64_MAX
#define SAME_DIGIT_RIVALS (UINT64_MAX << LANE_BITS)

/* Where a node sits in each of its constraints, by Scope. */
typedef struct {
    uint16_t constraint[SCOPE_COUNT];
    Members bit[SCOPE_COUNT];
    Rivals others; /* every place but its own, and none twice */
} SeMembership;

/* Where the position has room for the pairs and X-wings that nested chains use. */
typedef struct {
    Houses naked_pair, hidden_pair;
    Digits x_wing;
} Room;

typedef struct {
    Marks marks;
    Room room;
    int count, width;
    NodeSet all;
    uint16_t candidate[MAX_NODES];
    SeMembership within[MAX_NODES];
    uint16_t member[CONSTRAINT_COUNT][9];
    NodeSet members[CONSTRAINT_COUNT];
    NodeSet peers[MAX_NODES];  /* the rivals of the same digit */
    NodeSet rivals[MAX_NODES]; /* those and the cell's other digits */
} SeGraph;

/* A graph's position with some nodes struck out. */
typedef struct {
    const SeGraph *graph;
    const Marks *marks;
    const NodeSet *alive;
} View;

void se_graph_build(SeGraph *graph, const Marks *marks, Room room);

static inline SeNode first_member(const SeGraph *graph, Constraint constraint, Members members)
{
    return graph->member[constraint][bits_first(members)];
}

static inline Rivals rivals_in(const Marks *marks, const SeMembership *within)
{
    return within->others & ((Rivals)marks->in[within->constraint[IN_CELL]] |
                             (Rivals)marks->in[within->constraint[IN_BOX]] << LANE_BITS |
                             (Rivals)marks->in[within->constraint[IN_ROW]] << 2 * LANE_BITS |
                             (Rivals)marks->in[within->constraint[IN_COLUMN]] << 3 * LANE_BITS);
}

static inline SeNode first_rival(const SeGraph *graph, const SeMembership *within, Rivals rivals)
{
    unsigned bit = (unsigned)__builtin_ctzll(rivals);
    return graph->member[within->constraint[bit / LANE_BITS]][bit % LANE_BITS];
}

static inline const NodeSet *cell_nodes(const SeGraph *graph, SeNode node)
{
    return &graph->members[graph->within[node].constraint[IN_CELL]];
}
