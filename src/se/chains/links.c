#include "se/chains/links.h"

#include <stdlib.h>
#include <string.h>

static inline Row row_for(Links *links, SeNode node)
{
    if (links->row_of[node] == NO_ROW) {
        links->row_of[node] = (uint16_t)links->row_count;
        links->rows[links->row_count++] = (LinkedNode){.node = (uint16_t)node};
    }
    return links->row_of[node];
}

static inline void add_partner(LinkedNode *row, Row partner, Constraint via)
{
    row->partner[row->partner_count] = (uint16_t)partner;
    row->via[row->partner_count++] = (uint16_t)via;
}

/* A pair that is linked in both a box and a line is listed twice, and the box comes first. */
static void add_links(Links *links, Constraint first, Digits wanted)
{
    const SeGraph *graph = links->view.graph;
    const Members *marks = links->view.marks->in;
    uint16_t strong[CELL_COUNT];
    int count = 0;
    for (Constraint nine = first; nine < first + CELL_COUNT; nine += 9) {
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            strong[count] = (uint16_t)(nine + i);
            count += (bits_count(marks[nine + i]) == 2) & (wanted >> i);
        }
    }
    for (int i = 0; i < count; i++) {
        Members members = marks[strong[i]];
        Row a = row_for(links, first_member(graph, strong[i], members));
        Row b = row_for(links, first_member(graph, strong[i], members & (members - 1)));
        add_partner(&links->rows[a], b, strong[i]);
        add_partner(&links->rows[b], a, strong[i]);
    }
}

static void list_rivals(Links *links)
{
    const SeGraph *graph = links->view.graph;
    memset(&links->linked, 0, sizeof links->linked);
    for (Row row = 1; row < links->row_count; row++) {
        const SeMembership *within = &graph->within[links->rows[row].node];
#pragma GCC unroll 4
        for (Scope scope = IN_CELL; scope < SCOPE_COUNT; scope++)
            links->linked.in[within->constraint[scope]] |= within->bit[scope];
    }

    int groups = 0;
    for (Row row = 1; row < links->row_count; row++) {
        LinkedNode *linked = &links->rows[row];
        const SeMembership *within = &graph->within[linked->node];
        uint16_t *listed = &links->rival_rows[groups * GROUP];
        int count = 0;
        for (Rivals rest = links_rivals(links, linked->node); rest; rest &= rest - 1) {
            links->group_owner[groups + count / GROUP] = (uint16_t)row;
            listed[count++] = links->row_of[first_rival(graph, within, rest)];
        }
        memset(&listed[count], NO_ROW, GROUP * sizeof *listed);
        linked->first_rival = (uint16_t)(groups * GROUP);
        linked->rival_count = (uint8_t)count;
        groups += (count + GROUP - 1) / GROUP;
    }
    links->group_count = groups;
}

void se_links_build(Links *links, const View *view, ChainKind kind, Digits digits)
{
    int width = view->graph->width;
    links->view = *view;
    links->kind = kind;
    links->row_count = 1;
    links->depth = 0;
    memset(links->row_of, NO_ROW, (size_t)view->graph->count * sizeof *links->row_of);
    if (kind != KIND_X)
        add_links(links, cell_constraint(0), ALL_DIGITS);
    if (kind != KIND_Y) {
        add_links(links, house_constraint(FIRST_BOX, 0), digits);
        add_links(links, house_constraint(FIRST_ROW, 0), digits);
        add_links(links, house_constraint(FIRST_COLUMN, 0), digits);
    }
    list_rivals(links);

    links->settled = false;
    nodes_clear(&links->false_nodes, width);
    for (Row row = 1; row < links->row_count; row++)
        nodes_common(&links->after_on[row], links_rival_nodes(links, links->rows[row].node),
                     view->alive, width);
}

static inline Block union_of_group(const NodeSet *sets, const uint16_t rows[GROUP], int block)
{
    return sets[rows[0]].block[block] | sets[rows[1]].block[block] | sets[rows[2]].block[block] |
           sets[rows[3]].block[block];
}

/* A node that is on turns its rivals off, with all that follows from them in the last layer. A node
 * that is off turns its partners on. Fixed groups keep both loops free of branches. */
SPECIALISED void fill_layer(Links *links, NodeSet *layer, int width)
{
    NodeSet *after_on = links->after_on;
    const NodeSet *last = links->depth ? layer - links->row_count : NULL;
    for (int group = 0; last && group < links->group_count; group++) {
        NodeSet *owner = &after_on[links->group_owner[group]];
        const uint16_t *rivals = &links->rival_rows[group * GROUP];
        NodeSet more;
        EACH_BLOCK(i, width, more.block[i] = union_of_group(last, rivals, i));
        nodes_add_all(owner, &more, width);
    }

    const NodeSet *rivals_of_node = links_rival_nodes(links, 0);
    NodeSet false_nodes;
    nodes_clear(&false_nodes, width);
    nodes_clear(&layer[NO_ROW], width);
    Block growth = {!last, 0};
    last = last ? last : layer;
    for (Row row = 1; row < links->row_count; row++) {
        const LinkedNode *linked = &links->rows[row];
        const NodeSet *rivals = &rivals_of_node[linked->node];
        NodeSet reach;
        EACH_BLOCK(i, width, reach.block[i] = union_of_group(after_on, linked->partner, i));
        nodes_copy(&layer[row], &reach, width);
        EACH_BLOCK(i, width, growth |= reach.block[i] ^ last[row].block[i]);
        EACH_BLOCK(i, width, false_nodes.block[i] |= reach.block[i] & rivals->block[i]);
    }
    nodes_copy(&links->false_nodes, &false_nodes, width);
    links->settled = !(growth[0] | growth[1]);
    links->depth++;
}

bool se_links_deepen(Links *links)
{
    size_t used = (size_t)links->depth * (size_t)links->row_count;
    size_t needed = used + (size_t)links->row_count;
    if (needed > links->capacity) {
        NodeSet *layers = realloc(links->layers, 2 * needed * sizeof *layers);
        if (!layers)
            return false;
        links->layers = layers;
        links->capacity = 2 * needed;
    }
    if (links->view.graph->width == USUAL_WIDTH)
        fill_layer(links, links->layers + used, USUAL_WIDTH);
    else
        fill_layer(links, links->layers + used, links->view.graph->width);
    return true;
}

void se_links_consequences(const Links *links, SeNode node, NodeSet *off)
{
    const SeGraph *graph = links->view.graph;
    nodes_common(off, links_rival_nodes(links, node), links->view.alive, graph->width);
    for (Rivals rest = links_rivals(links, node); rest; rest &= rest - 1) {
        Row rival = links->row_of[first_rival(graph, &graph->within[node], rest)];
        nodes_add_all(off, links_reach(links, rival, links->depth), graph->width);
    }
}
