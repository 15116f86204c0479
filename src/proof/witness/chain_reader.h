/* Reads the chains of a witness and confirms each link. A chain is a "node" part, then a "strong"
 * or "weak" part and another node, any number of times.
 *
 *   node    candidates of one digit in one house; it is true when one of them is
 *   strong  a constraint whose candidates all lie in the two nodes; or the cells of an almost
 *           locked set, between two nodes that are all its places for two of its digits
 *   weak    a constraint that holds both nodes, which share no candidate; or, in a variant,
 * nothing, where each candidate of one is a rival of each of the other by some house or clue */
#pragma once

#include "proof/layout.h"

/* The rows of a layout that ends in branches. */
/* clang-format off */
#define BRANCH_ROWS \
    {ROLE_BRANCH, PART_MIXED, .index = INDEX_ZERO}, \
    {ROLE_NODE, PART_MIXED, .candidates = MANY}, \
    {ROLE_WEAK, PART_MIXED, .constraints = 1}, \
    {ROLE_STRONG, PART_MIXED, .cells = MANY, .constraints = 1}
/* clang-format on */

enum {
    MAX_WITNESS_LINKS = 162
};

typedef struct {
    Cells cells;
    Digit digit;
} WitnessNode;

typedef struct {
    Cells set;
    Constraint
        constraint; /* NO_CONSTRAINT for a set, and for a weak link that no one constraint holds */
    bool strong;
} WitnessLink;

static inline bool link_is_set(const WitnessLink *link)
{
    return link->strong && link->constraint == NO_CONSTRAINT;
}

/* Link i joins nodes i and i + 1. */
typedef struct {
    int length;
    WitnessNode nodes[MAX_WITNESS_LINKS + 1];
    WitnessLink links[MAX_WITNESS_LINKS];
} WitnessChain;

enum {
    USES_BIVALUE = 1,
    USES_CONJUGATES = 2,
    USES_GROUP = 4,
    USES_SET = 8,
    USES_WEAK_IN_CELL = 16, /* or any other that changes the digit */
    USES_ANY_PAIR = USES_BIVALUE | USES_CONJUGATES | USES_WEAK_IN_CELL
};

typedef enum {
    FORM_NONE,       /* the links do not alternate, or end in no useful way */
    FORM_OPEN,       /* strong at both ends */
    FORM_RETURNING,  /* the same, with one candidate at both ends */
    FORM_CONTINUOUS, /* strong first, and a last weak link back to the first node */
    FORM_WEAK_ENDS   /* weak at both ends, which are one candidate */
} ChainForm;

/* Reads from the part numbered *next, and leaves there the number of the part after the chain. */
Fault witness_read_chain(const Position *pos, const Witness *witness, int *next,
                         WitnessChain *chain);

/* The whole witness must be one chain whose strong links are the step's truths. The kinds of link
 * are USES flags. */
Fault witness_read_whole_chain(const Position *pos, const Step *step, unsigned may_use,
                               unsigned must_use, WitnessChain *chain);

/* Reads a "branch" part and the chain after it. */
Fault witness_read_branch(const Position *pos, const Witness *witness, int *next,
                          WitnessChain *chain);

/* Reads a part that holds candidates of one digit, and nothing else. */
bool witness_read_node(const Position *pos, const Witness *witness, const Part *part,
                       WitnessNode *node);

bool witness_chain_alternates(const WitnessChain *chain);
ChainForm witness_chain_form(const WitnessChain *chain);

/* Adds the truths of its strong links, and returns the USES flags of all its links. */
unsigned witness_chain_survey(const WitnessChain *chain, ConstraintList *truths);

Candidates witness_node_candidates(const WitnessNode *node);
Candidates witness_node_rivals(const Position *pos, const WitnessNode *node);

static inline bool witness_nodes_equal(const WitnessNode *a, const WitnessNode *b)
{
    return a->digit == b->digit && cells_equal(a->cells, b->cells);
}
