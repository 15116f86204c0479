#include "se/chains/choice.h"

void se_choice_start(Choice *choice, ChoiceMode mode, int width)
{
    choice->mode = mode;
    choice->width = width;
    choice->bar = UINT64_MAX;
    choice->size_limit = MAX_CHAIN_SIZE;
    choice->count = 0;
    nodes_clear(&choice->removed, width);
}

static void offer_for(Choice *choice, const SeChain *chain, ChainKey key, SeNode node)
{
    if (!nodes_has(&choice->removed, node)) {
        nodes_add(&choice->removed, node);
        choice->victims[choice->count++] = (uint16_t)node;
    } else if (key >= choice->key_for[node]) {
        return;
    }
    choice->key_for[node] = key;
    choice->chain_for[node] = *chain;
}

void se_choice_offer(Choice *choice, const SeChain *chain, const NodeSet *removed)
{
    ChainKey key = chain_key(chain);
    if (key >= choice->bar)
        return;
    if (choice->mode == CHOOSE_FOR_EACH) {
        for (NodeWalk each = walk_nodes(removed, choice->width); walk_on(&each);)
            offer_for(choice, chain, key, each.node);
        return;
    }
    choice->bar = key;
    choice->size_limit = chain->size;
    choice->best = *chain;
    nodes_copy(&choice->removed, removed, choice->width);
}

void se_choice_offer_target(Choice *choice, const SeChain *chain, const View *view)
{
    if (!chain->places && choice->mode == CHOOSE_FOR_EACH) {
        offer_for(choice, chain, chain_key(chain), chain->target);
        return;
    }
    NodeSet removed;
    if (chain->places) {
        nodes_common(&removed, cell_nodes(view->graph, chain->target), view->alive, choice->width);
        nodes_remove(&removed, chain->target);
    } else {
        nodes_clear(&removed, choice->width);
        nodes_add(&removed, chain->target);
    }
    if (!nodes_empty(&removed, choice->width))
        se_choice_offer(choice, chain, &removed);
}

void se_choice_close(Choice *choice)
{
    if (choice->mode != CHOOSE_FOR_EACH)
        return;
    choice->bar = 0;
    for (int i = 0; i < choice->count; i++)
        if (choice->key_for[choice->victims[i]] > choice->bar)
            choice->bar = choice->key_for[choice->victims[i]];
}

/* By insertion, since the victims arrive nearly in order. */
void se_choice_sort(Choice *choice)
{
    enum {
        NODE_BITS = 10
    };
    uint64_t sorted[MAX_NODES];
    for (int i = 0; i < choice->count; i++) {
        uint64_t entry = choice->key_for[choice->victims[i]] << NODE_BITS | choice->victims[i];
        int at = i;
        for (; at > 0 && sorted[at - 1] > entry; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = entry;
    }
    for (int i = 0; i < choice->count; i++)
        choice->victims[i] = sorted[i] & ((1U << NODE_BITS) - 1);
}
