/* Which chain wins. Sudoku Explainer gathers every chain and sorts them. Here each chain has a key
 * that gives its place in that order, so chains can be offered in any order and most never built.
 */
#pragma once

#include "se/chains/graph.h"
#include "se/deduction.h"

/* Among chains of one value and size, an earlier kind wins. */
typedef enum {
    KIND_DOUBLE,
    KIND_X,
    KIND_Y,
    KIND_MIXED,
    KIND_CELL,
    KIND_REGION,
    KIND_CONTRADICTION
} ChainKind;

enum {
    MAX_CHAIN_SIZE = 0x7FFF
};

typedef uint64_t ChainKey;

/* Enough to rank a chain, and to trace it later. */
typedef struct {
    Value value; /* 0 in the rules whose value follows from the size */
    int size;
    ChainKind kind;
    SeNode source;    /* the node assumed first */
    int phase, order; /* when Sudoku Explainer meets it among the chains of that source */
    SeNode target;    /* the node concluded; in a cycle, the last node that is on */
    bool places;      /* whether the target is concluded to be on */
    int via;          /* the constraint branched on; in a cycle, the last node that is off */
} SeChain;

/* The fields from the weightiest down: value, size, kind, source, phase and order. */
static inline ChainKey chain_key(const SeChain *chain)
{
    ChainKey key = (ChainKey)chain->value << 16 | (ChainKey)chain->size;
    key = (key << 3 | chain->kind) << 10 | (ChainKey)chain->source;
    return (key << 3 | (ChainKey)chain->phase) << 12 | (ChainKey)chain->order;
}

/* A step takes the best chain of all. A nested search takes the best for each node removed. */
typedef enum {
    CHOOSE_BEST,
    CHOOSE_FOR_EACH
} ChoiceMode;

typedef struct {
    ChoiceMode mode;
    int width;
    ChainKey bar;    /* no chain at or above this key is wanted */
    int size_limit;  /* where size alone ranks, no larger chain is wanted */
    NodeSet removed; /* by the chains chosen */
    SeChain best;

    int count;
    uint16_t victims[MAX_NODES];
    ChainKey key_for[MAX_NODES];
    SeChain chain_for[MAX_NODES];
} Choice;

void se_choice_start(Choice *choice, ChoiceMode mode, int width);

/* The chain must remove something. */
void se_choice_offer(Choice *choice, const SeChain *chain, const NodeSet *removed);

/* For a chain that concludes its target, which it removes or leaves alone in its cell. */
void se_choice_offer_target(Choice *choice, const SeChain *chain, const View *view);

/* Promises that no later chain removes a new node, so that the bar can be lowered. */
void se_choice_close(Choice *choice);

/* Puts the victims in the order of their chains, and then of their cells and digits. */
void se_choice_sort(Choice *choice);

static inline bool choice_made(const Choice *choice)
{
    return !nodes_empty(&choice->removed, choice->width);
}

/* The key that a chain must beat to be chosen for removing this node. */
static inline ChainKey choice_bar_for(const Choice *choice, SeNode node)
{
    bool own = choice->mode == CHOOSE_FOR_EACH && nodes_has(&choice->removed, node);
    return own ? choice->key_for[node] : choice->bar;
}

/* The tenths that a chain's size adds: one for each of 4, 6, 8, 12, 16, 24, ... below size - 2. */
static inline int length_bonus(int size)
{
    if (size <= 6)
        return 0;
    unsigned length = (unsigned)size - 3;
    int top = 31 - __builtin_clz(length);
    return 2 * top - 3 + (int)(length >> (top - 1) & 1);
}
