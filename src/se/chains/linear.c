/* A node that is on and leads to its own denial is false, and one that is off and leads to itself
 * is true. Sudoku Explainer searches breadth-first, so its chain is the shortest and, among those,
 * the one that takes the earliest branch each time. The layers let that one be walked directly. */
#include "se/chains/linear.h"

#include <stdlib.h>

static SeChain forcing_chain(const Links *links, LinearPhase phase, SeNode node, int depth)
{
    int size = 2 * depth + 2;
    return (SeChain){.value = linear_value(links->kind, phase, size),
                     .size = size,
                     .kind = links->kind,
                     .source = node,
                     .phase = phase,
                     .target = node,
                     .places = phase == PHASE_OFF_TO_ON};
}

static bool partner_is_off(const Links *links, Row row, int depth)
{
    const LinkedNode *linked = &links->rows[row];
    const NodeSet *reach = links_reach(links, row, depth);
    for (int i = 0; i < linked->partner_count; i++)
        if (nodes_has(reach, links->rows[linked->partner[i]].node))
            return true;
    return false;
}

/* A node that is true leaves its partners false, so only the partners of false nodes are tried. */
static void offer_placements(const Links *links, Choice *choice)
{
    int width = links->view.graph->width;
    NodeSet tried;
    nodes_clear(&tried, width);
    for (NodeWalk each = walk_nodes(&links->false_nodes, width); walk_on(&each);) {
        const LinkedNode *false_row = &links->rows[links->row_of[each.node]];
        for (int i = 0; i < false_row->partner_count; i++) {
            Row row = false_row->partner[i];
            SeNode node = links->rows[row].node;
            if (nodes_has(&tried, node) || !partner_is_off(links, row, links->depth))
                continue;
            nodes_add(&tried, node);
            int depth = 1;
            while (!partner_is_off(links, row, depth))
                depth++;
            SeChain chain = forcing_chain(links, PHASE_OFF_TO_ON, node, depth);
            se_choice_offer_target(choice, &chain, &links->view);
        }
    }
}

/* Adds layers for as long as a chain or cycle that needs the next one could be chosen. */
static bool offer_forcing_chains(Links *links, Choice *choice)
{
    int width = links->view.graph->width;
    while (!links->settled &&
           linear_key(links->kind, PHASE_CYCLE, 2 * links->depth + 2) < choice->bar) {
        NodeSet known;
        nodes_copy(&known, &links->false_nodes, width);
        if (!se_links_deepen(links))
            return false;
        if (links->kind == KIND_Y)
            continue;
        NodeSet fresh;
        nodes_copy(&fresh, &links->false_nodes, width);
        nodes_remove_all(&fresh, &known, width);
        for (NodeWalk each = walk_nodes(&fresh, width); walk_on(&each);) {
            SeChain chain = forcing_chain(links, PHASE_ON_TO_OFF, each.node, links->depth);
            se_choice_offer_target(choice, &chain, &links->view);
        }
    }
    if (links->kind != KIND_Y)
        offer_placements(links, choice);
    return true;
}

static Digits digits_removed(const View *view, const Choice *choice)
{
    if (choice->mode == CHOOSE_BEST)
        return ALL_DIGITS;
    Digits digits = 0;
    for (int i = 0; i < choice->count; i++)
        digits |= view->graph->within[choice->victims[i]].bit[IN_CELL];
    return digits;
}

bool se_linear_search(LinearSearch *search, const View *view, Choice *choice)
{
    /* Whatever any static chain removes, a mixed forcing chain removes too. */
    se_links_build(&search->mixed, view, KIND_MIXED, ALL_DIGITS);
    if (!offer_forcing_chains(&search->mixed, choice))
        return false;
    if (!choice_made(choice))
        return true;
    se_choice_close(choice);

    se_links_build(&search->x, view, KIND_X, digits_removed(view, choice));
    if (!offer_forcing_chains(&search->x, choice))
        return false;
    se_offer_cycles(&search->x, choice);

    se_links_build(&search->y, view, KIND_Y, ALL_DIGITS);
    if (!offer_forcing_chains(&search->y, choice))
        return false;
    se_offer_cycles(&search->y, choice);
    se_offer_cycles(&search->mixed, choice);
    return true;
}

void se_linear_free(LinearSearch *search)
{
    free(search->x.layers);
    free(search->y.layers);
    free(search->mixed.layers);
}

/* A walk along one chain, towards any of some nodes being off. */
typedef struct {
    const Links *links;
    Lemma *lemma;
    bool cycle;
    NodeSet goal;
    SeNode last_on;
} Tracer;

static void step_on(Tracer *tracer, const LinkedNode *off, int partner)
{
    const SeGraph *graph = tracer->links->view.graph;
    tracer->last_on = tracer->links->rows[off->partner[partner]].node;
    lemma_note(tracer->lemma, graph->candidate[tracer->last_on], true);
    nodes_add_all(&tracer->lemma->support, &graph->members[off->via[partner]], graph->width);
}

static void step_on_to(Tracer *tracer, SeNode off, SeNode on)
{
    const Links *links = tracer->links;
    const LinkedNode *from = &links->rows[links->row_of[off]];
    int partner = 0;
    while (from->partner[partner] != links->row_of[on])
        partner++;
    step_on(tracer, from, partner);
}

/* A cycle is also read backwards, and so relies on the constraints of its weak links too. */
static void step_off(Tracer *tracer, SeNode node)
{
    const SeGraph *graph = tracer->links->view.graph;
    lemma_note(tracer->lemma, graph->candidate[node], false);
    if (!tracer->cycle)
        return;
    const uint16_t *from = graph->within[tracer->last_on].constraint;
    Scope scope = IN_CELL;
    while (from[scope] != graph->within[node].constraint[scope])
        scope++;
    nodes_add_all(&tracer->lemma->support, &graph->members[from[scope]], graph->width);
}

/* The first rival of a node that, being off, is within `depth` strong links of the goal. At depth 0
 * it is the goal itself, and may have no strong link. */
static SeNode first_lead(const Tracer *tracer, SeNode on, int depth)
{
    const Links *links = tracer->links;
    const SeGraph *graph = links->view.graph;
    const SeMembership *within = &graph->within[on];
    if (depth == 0) {
        if (!nodes_meet(links_rival_nodes(links, on), &tracer->goal, graph->width))
            return NO_NODE;
        Rivals rest = rivals_in(links->view.marks, within);
        while (!nodes_has(&tracer->goal, first_rival(graph, within, rest)))
            rest &= rest - 1;
        return first_rival(graph, within, rest);
    }
    const NodeSet *layer = links_reach(links, NO_ROW, depth);
    for (Rivals rest = links_rivals(links, on); rest; rest &= rest - 1) {
        SeNode rival = first_rival(graph, within, rest);
        if (nodes_meet(&layer[links->row_of[rival]], &tracer->goal, graph->width))
            return rival;
    }
    return NO_NODE;
}

/* Walks from a node that is off through this many strong links, and returns the goal reached. */
static SeNode walk_to_goal(Tracer *tracer, SeNode off, int depth)
{
    const Links *links = tracer->links;
    step_off(tracer, off);
    while (depth-- > 0) {
        const LinkedNode *from = &links->rows[links->row_of[off]];
        int partner = 0;
        while ((off = first_lead(tracer, links->rows[from->partner[partner]].node, depth)) ==
               NO_NODE)
            partner++;
        step_on(tracer, from, partner);
        step_off(tracer, off);
    }
    return off;
}

static void aim_at_partners(Tracer *tracer, SeNode node)
{
    const Links *links = tracer->links;
    const LinkedNode *linked = &links->rows[links->row_of[node]];
    for (int i = 0; i < linked->partner_count; i++)
        nodes_add(&tracer->goal, links->rows[linked->partner[i]].node);
}

void se_linear_trace(const LinearSearch *search, const SeChain *chain, Lemma *lemma)
{
    Tracer tracer;
    tracer.links = chain->kind == KIND_X   ? &search->x
                   : chain->kind == KIND_Y ? &search->y
                                           : &search->mixed;
    tracer.lemma = lemma;
    tracer.cycle = chain->phase == PHASE_CYCLE;
    tracer.last_on = chain->source;
    const SeGraph *graph = tracer.links->view.graph;
    nodes_clear(&tracer.goal, graph->width);
    nodes_clear(&lemma->support, graph->width);
    lemma->fingerprint = (uint64_t)graph->candidate[chain->source] << 32;

    int depth = chain->size / 2 - 1;
    if (chain->phase == PHASE_ON_TO_OFF) {
        nodes_add(&tracer.goal, chain->source);
        walk_to_goal(&tracer, first_lead(&tracer, chain->source, depth), depth);
        return;
    }
    aim_at_partners(&tracer, chain->target);
    if (chain->phase == PHASE_OFF_TO_ON) {
        step_on_to(&tracer, walk_to_goal(&tracer, chain->source, depth), chain->target);
        return;
    }
    SeNode first = first_lead(&tracer, chain->source, depth - 1);
    step_on_to(&tracer, walk_to_goal(&tracer, first, depth - 1), chain->target);
    step_off(&tracer, chain->via);
    step_on_to(&tracer, chain->via, chain->source);
}
