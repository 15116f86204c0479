/* Cycles. Where a node that is on leads back to itself, either all the nodes that are on along the
 * way are true, or all those that are off. A candidate that sees one of each is false.
 *
 * Sudoku Explainer grows a breadth-first tree from each source, and finds only the cycles that are
 * a branch of that tree and one more link. The tree is grown here only where the layers allow a
 * cycle that could be chosen. */
#include "se/chains/cycles.h"

enum {
    FEWEST_LINKS = 2,
    LAST_ORDER = 0xFFF
};

typedef struct {
    uint16_t on, off; /* rows: this one, and the one that turned it on */
    uint16_t parent, depth;
} Twig;

typedef struct {
    const Links *links;
    Choice *choice;
    int cycles_met;
    Twig twigs[MAX_ROWS];
} Tree;

static void close_cycle(Tree *tree, int last, Row closing)
{
    const Links *links = tree->links;
    const SeGraph *graph = links->view.graph;
    int width = graph->width;
    NodeSet seeing_on;
    NodeSet seeing_off;
    NodeSet inside;
    nodes_clear(&seeing_on, width);
    nodes_clear(&seeing_off, width);
    nodes_clear(&inside, width);
    Row off = closing;
    for (const Twig *twig = &tree->twigs[last];; twig = &tree->twigs[twig->parent]) {
        nodes_add_all(&seeing_on, &graph->peers[links->rows[twig->on].node], width);
        nodes_add_all(&seeing_off, &graph->peers[links->rows[off].node], width);
        nodes_add_all(&inside, cell_nodes(graph, links->rows[twig->on].node), width);
        nodes_add_all(&inside, cell_nodes(graph, links->rows[off].node), width);
        if (twig->depth == 0)
            break;
        if ((off = twig->off) == closing)
            return;
    }
    NodeSet removed;
    nodes_common(&removed, &seeing_on, &seeing_off, width);
    nodes_keep(&removed, links->view.alive, width);
    nodes_remove_all(&removed, &inside, width);
    if (nodes_empty(&removed, width))
        return;

    int size = 2 * tree->twigs[last].depth + 2;
    SeChain chain = {.value = linear_value(links->kind, PHASE_CYCLE, size),
                     .size = size,
                     .kind = links->kind,
                     .source = links->rows[tree->twigs[0].on].node,
                     .phase = PHASE_CYCLE,
                     .order = tree->cycles_met < LAST_ORDER ? tree->cycles_met++ : LAST_ORDER,
                     .target = links->rows[tree->twigs[last].on].node,
                     .via = links->rows[closing].node};
    se_choice_offer(tree->choice, &chain, &removed);
}

static void grow_tree(Tree *tree, Row source, int most_links)
{
    const Links *links = tree->links;
    bool reached[MAX_ROWS] = {false};
    int count = 1;
    tree->cycles_met = 0;
    tree->twigs[0] = (Twig){.on = (uint16_t)source};
    reached[source] = true;
    for (int at = 0; at < count && tree->twigs[at].depth < most_links; at++) {
        const LinkedNode *on = &links->rows[tree->twigs[at].on];
        uint16_t depth = tree->twigs[at].depth + 1;
        for (int i = 0; i < on->rival_count; i++) {
            uint16_t rival = links->rival_rows[on->first_rival + i];
            const LinkedNode *off = &links->rows[rival];
            for (int j = 0; j < off->partner_count; j++) {
                uint16_t partner = off->partner[j];
                if (partner == source && depth >= FEWEST_LINKS)
                    close_cycle(tree, at, rival);
                tree->twigs[count] = (Twig){partner, rival, (uint16_t)at, depth};
                count += !reached[partner];
                reached[partner] = true;
            }
        }
    }
}

/* Whatever a cycle removes is off whichever end of its last strong link is off. */
static bool may_close(const Links *links, Row source, int most_links)
{
    int width = links->view.graph->width;
    const NodeSet *layer = links_reach(links, NO_ROW, most_links);
    const LinkedNode *linked = &links->rows[source];
    NodeSet victims;
    nodes_common(&victims, &layer[source], &links->false_nodes, width);
    for (int i = 0; i < linked->partner_count; i++) {
        Row closing = linked->partner[i];
        if (!nodes_meet(&victims, &layer[closing], width))
            continue;
        for (int j = 0; j < linked->rival_count; j++) {
            Row first = links->rival_rows[linked->first_rival + j];
            if (first != closing &&
                nodes_has(links_reach(links, first, most_links - 1), links->rows[closing].node))
                return true;
        }
    }
    return false;
}

/* The most strong links that a cycle can have and stay under the bar. */
static int most_links_under(const Links *links, ChainKey bar)
{
    int most = 0;
    while (most < links->row_count && linear_key(links->kind, PHASE_CYCLE, 2 * most + 2) < bar)
        most++;
    return most;
}

void se_offer_cycles(const Links *links, Choice *choice)
{
    if (nodes_empty(&links->false_nodes, links->view.graph->width))
        return;
    Tree tree;
    tree.links = links;
    tree.choice = choice;
    int most_links = most_links_under(links, choice->bar);
    for (Row source = 1; source < links->row_count && most_links >= FEWEST_LINKS; source++) {
        if (may_close(links, source, most_links)) {
            grow_tree(&tree, source, most_links);
            most_links = most_links_under(links, choice->bar);
        }
    }
}
