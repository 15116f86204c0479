/* Sets of nodes. A node is a remaining candidate's rank in reading order, so that most positions
 * fit in the first two blocks of a set. Each function takes the number of blocks in use. */
#pragma once

#include "grid/candidates.h"

/* For the few loops that are compiled once for the usual width and once for any. */
#define SPECIALISED static inline __attribute__((always_inline))

enum {
    MAX_NODES = CANDIDATE_COUNT,
    NO_NODE = MAX_NODES,
    BLOCK_NODES = 128,
    USUAL_WIDTH = 2,
    MAX_WIDTH = 6
};

typedef int SeNode;
typedef uint64_t Block __attribute__((vector_size(16)));

typedef union {
    Block block[MAX_WIDTH];
    uint64_t word[2 * MAX_WIDTH];
} NodeSet;

/* Runs a statement for each block in use. The usual two are spelled out, since compilers would turn
 * a plain loop over them into a call. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a name and a statement. */
#define EACH_BLOCK(index, width, statement)                                                        \
    do {                                                                                           \
        int index = 0;                                                                             \
        statement;                                                                                 \
        index = 1;                                                                                 \
        statement;                                                                                 \
        if (__builtin_expect((width) > USUAL_WIDTH, 0))                                            \
            for (index = USUAL_WIDTH; index < (width); index++)                                    \
                statement;                                                                         \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool nodes_has(const NodeSet *set, SeNode node)
{
    return set->word[(unsigned)node / 64] >> (unsigned)node % 64 & 1;
}

static inline void nodes_add(NodeSet *set, SeNode node)
{
    set->word[(unsigned)node / 64] |= UINT64_C(1) << (unsigned)node % 64;
}

static inline void nodes_remove(NodeSet *set, SeNode node)
{
    set->word[(unsigned)node / 64] &= ~(UINT64_C(1) << (unsigned)node % 64);
}

static inline void nodes_clear(NodeSet *set, int width)
{
    EACH_BLOCK(i, width, set->block[i] = (Block){0});
}

static inline void nodes_copy(NodeSet *set, const NodeSet *from, int width)
{
    EACH_BLOCK(i, width, set->block[i] = from->block[i]);
}

static inline void nodes_add_all(NodeSet *set, const NodeSet *more, int width)
{
    EACH_BLOCK(i, width, set->block[i] |= more->block[i]);
}

static inline void nodes_remove_all(NodeSet *set, const NodeSet *unwanted, int width)
{
    EACH_BLOCK(i, width, set->block[i] &= ~unwanted->block[i]);
}

static inline void nodes_keep(NodeSet *set, const NodeSet *wanted, int width)
{
    EACH_BLOCK(i, width, set->block[i] &= wanted->block[i]);
}

static inline void nodes_common(NodeSet *set, const NodeSet *a, const NodeSet *b, int width)
{
    EACH_BLOCK(i, width, set->block[i] = a->block[i] & b->block[i]);
}

static inline bool nodes_meet(const NodeSet *a, const NodeSet *b, int width)
{
    Block shared = {0};
    EACH_BLOCK(i, width, shared |= a->block[i] & b->block[i]);
    return shared[0] | shared[1];
}

static inline bool nodes_empty(const NodeSet *set, int width)
{
    return !nodes_meet(set, set, width);
}

static inline int nodes_count(const NodeSet *set, int width)
{
    int count = 0;
    EACH_BLOCK(i, width,
               count +=
               __builtin_popcountll(set->block[i][0]) + __builtin_popcountll(set->block[i][1]));
    return count;
}

/* for (NodeWalk each = walk_nodes(set, width); walk_on(&each);) visits each.node in order. */
typedef struct {
    const NodeSet *set;
    uint64_t rest;
    unsigned words; /* those still to visit that are not empty */
    SeNode base, node;
} NodeWalk;

static inline NodeWalk walk_nodes(const NodeSet *set, int width)
{
    unsigned words = 0;
    EACH_BLOCK(i, width,
               words |= ((set->word[2 * i] != 0) + 2U * (set->word[2 * i + 1] != 0)) << 2 * i);
    return (NodeWalk){.set = set, .words = words};
}

static inline bool walk_on(NodeWalk *walk)
{
    if (!walk->rest) {
        int word = bits_pop(&walk->words);
        if (word < 0)
            return false;
        walk->rest = walk->set->word[word];
        walk->base = 64 * word;
    }
    walk->node = walk->base + __builtin_ctzll(walk->rest);
    walk->rest &= walk->rest - 1;
    return true;
}
