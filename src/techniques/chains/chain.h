/* One chain, and how it becomes a step. */
#pragma once

#include "techniques/chains/graph.h"
#include "techniques/shared/parts.h"

enum {
    MAX_CHAIN_COST = 80
};

/* If `from` is false, then `to` is true. */
typedef struct {
    const ChainNode *from, *to;
    const StrongLink *link;
} Inference;

/* A weak link joins each inference's `to` with the next one's `from`. */
typedef struct {
    int length;
    Inference each[MAX_CHAIN_COST];
} Chain;

static inline const ChainNode *chain_start(const Chain *chain)
{
    return chain->each[0].from;
}

static inline const ChainNode *chain_end(const Chain *chain)
{
    return chain->each[chain->length - 1].to;
}

/* The same chain, read from its other end. */
void chain_reverse(Chain *chain);

/* These add to the witness, and add the truths of the strong links. A weak link is written together
 * with the node that it leads to. */
void chain_write_node(Step *step, const ChainNode *node);
void chain_write_weak_link(const Position *pos, Step *step, const ChainNode *from,
                           const ChainNode *to);
void chain_write_inferences(const Position *pos, Step *step, const Inference *inferences,
                            int count);

/* A case of a fork: `node` is true, and the inferences follow from that. Returns the last node. */
const ChainNode *chain_write_branch(const Position *pos, Step *step, const ChainNode *node,
                                    const Inference *inferences, int count);

/* These write a whole step. One end of an open chain is true, so their common rivals are false. */
void chain_conclude_open(Step *step, const Position *pos, const Chain *chain, bool within_cells);

/* The ends must be weakly linked. Then every weak link has a true end, and every set of the loop
 * goes without one of its two linking digits, so it holds all its others. */
void chain_conclude_loop(Step *step, const Position *pos, const Chain *chain, bool within_cells);

/* Writes the chain as two cases that start from its middle, with no deductions. Returns the pair
 * whose candidates are the cases, or NO_CONSTRAINT if they are one node's truth and falsehood. */
Constraint chain_write_split(const Position *pos, Step *step, const Chain *chain);

/* Eliminates the common rivals of two nodes. */
void chain_eliminate_between(Step *step, const Position *pos, const ChainNode *a,
                             const ChainNode *b, bool within_cells);

/* The common name of a chain of three pairs, such as the M-Wing, if it has one. */
NamedForm chain_wing_name(const Chain *chain);
