#include "se/chains/chains.h"

#include <stdlib.h>

#include "se/chains/forcing.h"
#include "se/chains/inner.h"
#include "se/chains/linear.h"

enum {
    NISHIO_TENTHS = 75,
    MULTIPLE_TENTHS = 80,
    DYNAMIC_TENTHS = 85,
    TENTHS_PER_LEVEL = 5,
    TURBOT_FISH_SIZE = 6
};

#define DYNAMIC_NAMES(suffix)                                                                      \
    {                                                                                              \
        [KIND_DOUBLE] = "Dynamic Double Forcing Chains" suffix,                                    \
        [KIND_CELL] = "Dynamic Cell Forcing Chains" suffix,                                        \
        [KIND_REGION] = "Dynamic Region Forcing Chains" suffix,                                    \
        [KIND_CONTRADICTION] = "Dynamic Contradiction Forcing Chains" suffix,                      \
    }

static const char *const dynamic_names[][KIND_CONTRADICTION + 1] = {
    DYNAMIC_NAMES(""),
    DYNAMIC_NAMES(" (+)"),
    DYNAMIC_NAMES(" (+ Forcing Chains)"),
    DYNAMIC_NAMES(" (+ Multiple Forcing Chains)"),
    DYNAMIC_NAMES(" (+ Dynamic Forcing Chains)"),
    DYNAMIC_NAMES(" (+ Dynamic Forcing Chains (+ Forcing Chains))"),
};

struct Chainer {
    SeGraph graph;
    Choice choice;
    LinearSearch linear;
    Forcer forcer;
};

void se_chainer_free(Chainer *chainer)
{
    if (!chainer)
        return;
    se_linear_free(&chainer->linear);
    se_forcer_free(&chainer->forcer);
    free(chainer);
}

static Room room_on(const Board *board)
{
    Room room = {0};
    for (House house = 0; house < HOUSE_COUNT; house++) {
        room.naked_pair |= (Houses)room_for_naked_set(board, house, 2) << house;
        room.hidden_pair |= (Houses)room_for_hidden_set(board, house, 2) << house;
    }
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        room.x_wing |= room_for_fish(board, digit, 2) << digit;
    return room;
}

static Choice *fresh_choice(Chainer *chainer)
{
    se_choice_start(&chainer->choice, CHOOSE_BEST, chainer->graph.width);
    return &chainer->choice;
}

static bool chain_chosen(const Query *query, nonet_status status)
{
    query->progress->status = status;
    return status == NONET_OK && choice_made(&(*query->chainer)->choice);
}

static bool deduce_chain(const Chainer *chainer, const char *name, Value value, Deduction *found)
{
    const SeGraph *graph = &chainer->graph;
    const SeChain *chain = &chainer->choice.best;
    if (chain->places) {
        deduce_placement(found, name, value, graph->candidate[chain->target]);
    } else {
        Candidates removed = {0};
        for (NodeWalk each = walk_nodes(&chainer->choice.removed, graph->width); walk_on(&each);)
            candidates_add(&removed, graph->candidate[each.node]);
        deduce_removal(found, name, value, &removed);
    }
    found->size = chain->size;
    return true;
}

static bool deduce_forcing(const Chainer *chainer, const char *name, int tenths, Deduction *found)
{
    return deduce_chain(chainer, name, value_of(tenths + length_bonus(chainer->choice.best.size)),
                        found);
}

static const char *static_name(const SeChain *chain)
{
    if (chain->phase == PHASE_CYCLE)
        return chain->kind == KIND_X   ? "Bidirectional X-Cycle"
               : chain->kind == KIND_Y ? "Bidirectional Y-Cycle"
                                       : "Bidirectional Cycle";
    if (chain->kind == KIND_MIXED)
        return "Forcing Chain";
    return chain->size == TURBOT_FISH_SIZE ? "Turbot Fish" : "Forcing X-Chain";
}

bool se_find_static_chain(const Query *query, Deduction *found)
{
    if (!monitor_continue(query->progress->monitor, ++query->progress->work))
        return chain_chosen(query, NONET_CANCELLED);
    if (!*query->chainer)
        *query->chainer = calloc(1, sizeof(Chainer));
    Chainer *chainer = *query->chainer;
    if (!chainer)
        return chain_chosen(query, NONET_ERROR_MEMORY);
    SeGraph *graph = &chainer->graph;
    se_graph_build(graph, &query->board->marks, room_on(query->board));
    View view = {graph, &graph->marks, &graph->all};
    bool done = se_linear_search(&chainer->linear, &view, fresh_choice(chainer));
    const SeChain *best = &chainer->choice.best;
    return chain_chosen(query, done ? NONET_OK : NONET_ERROR_MEMORY) &&
           deduce_chain(chainer, static_name(best), best->value, found);
}

bool se_find_nishio(const Query *query, Deduction *found)
{
    Chainer *chainer = *query->chainer;
    nonet_status status = se_offer_nishio(&chainer->forcer, &chainer->graph, query->changes->digits,
                                          fresh_choice(chainer));
    return chain_chosen(query, status) &&
           deduce_forcing(chainer, "Nishio Forcing Chains", NISHIO_TENTHS, found);
}

bool se_find_multiple_chain(const Query *query, Deduction *found)
{
    Chainer *chainer = *query->chainer;
    ConstraintList forking;
    se_list_forking(&chainer->linear.mixed, &forking);
    nonet_status status =
        se_offer_multiple(&chainer->forcer, &chainer->graph, &forking, fresh_choice(chainer));
    if (!chain_chosen(query, status))
        return false;
    bool cell = chainer->choice.best.kind == KIND_CELL;
    return deduce_forcing(chainer, cell ? "Cell Forcing Chains" : "Region Forcing Chains",
                          MULTIPLE_TENTHS, found);
}

bool se_find_dynamic_chain(const Query *query, Deduction *found)
{
    Chainer *chainer = *query->chainer;
    int level = query->size;
    Regime regime = {&chainer->graph, STYLE_DYNAMIC, level, se_apply_inner_chains};
    nonet_status status =
        se_offer_dynamic(&chainer->forcer, regime, fresh_choice(chainer), query->progress);
    return chain_chosen(query, status) &&
           deduce_forcing(chainer, dynamic_names[level][chainer->choice.best.kind],
                          DYNAMIC_TENTHS + TENTHS_PER_LEVEL * level, found);
}
