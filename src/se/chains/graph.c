#include "se/chains/graph.h"

/* A line's places outside the cell's box, given the cell's own place in the line. */
static Rivals beyond_box(int place)
{
    return ALL_MEMBERS & ~(7U << place / 3 * 3);
}

static void add_cell(SeGraph *graph, Cell cell)
{
    const CellHouses *at = &se_cell_houses[cell];
    Rivals peers = (Rivals)(ALL_MEMBERS ^ at->bit[0]) << LANE_BITS |
                   beyond_box(cell_column(cell)) << 2 * LANE_BITS |
                   beyond_box(cell_row(cell)) << 3 * LANE_BITS;
    FOR_EACH_DIGIT (digit, graph->marks.in[cell_constraint(cell)]) {
        SeNode node = graph->count++;
        graph->candidate[node] = (uint16_t)candidate_at(cell, digit);
        SeMembership *within = &graph->within[node];
        *within = (SeMembership){
            {cell_constraint(cell), house_constraint(at->house[0], digit),
             house_constraint(at->house[1], digit), house_constraint(at->house[2], digit)},
            {digit_bit(digit), at->bit[0], at->bit[1], at->bit[2]},
            peers | (ALL_DIGITS ^ digit_bit(digit)),
        };
        nodes_add(&graph->all, node);
#pragma GCC unroll 4
        for (Scope scope = IN_CELL; scope < SCOPE_COUNT; scope++) {
            graph->member[within->constraint[scope]][bits_first(within->bit[scope])] =
                (uint16_t)node;
            nodes_add(&graph->members[within->constraint[scope]], node);
        }
    }
}

void se_graph_build(SeGraph *graph, const Marks *marks, Room room)
{
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        count += bits_count(marks->in[cell_constraint(cell)]);
    int width = count <= USUAL_WIDTH * BLOCK_NODES ? USUAL_WIDTH : (count - 1) / BLOCK_NODES + 1;

    graph->marks = *marks;
    graph->room = room;
    graph->count = 0;
    graph->width = width;
    nodes_clear(&graph->all, width);
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        nodes_clear(&graph->members[constraint], width);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (marks->in[cell_constraint(cell)])
            add_cell(graph, cell);

    for (SeNode node = 0; node < count; node++) {
        const uint16_t *constraint = graph->within[node].constraint;
        const NodeSet *cell = &graph->members[constraint[IN_CELL]];
        const NodeSet *box = &graph->members[constraint[IN_BOX]];
        const NodeSet *row = &graph->members[constraint[IN_ROW]];
        const NodeSet *column = &graph->members[constraint[IN_COLUMN]];
        EACH_BLOCK(i, width, {
            Block houses = box->block[i] | row->block[i] | column->block[i];
            graph->peers[node].block[i] = houses & ~cell->block[i];
            graph->rivals[node].block[i] = houses ^ cell->block[i];
        });
    }
}
