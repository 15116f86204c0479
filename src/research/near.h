/* {-n+m}: the proper puzzles that are left when n givens go and m come. */
#pragma once

#include "generate/givens.h"

enum {
    MOST_MOVED = 4
};

typedef struct {
    int removed, added; /* from 0 to MOST_MOVED */
    bool keeps_pattern; /* only the cells that were emptied are filled */
    bool minimal;       /* only minimal puzzles are wanted */
} Move;

/* Fills an empty list with one puzzle for each class, in order. Each is its class's minlex form or,
 * if it keeps the pattern, the first member that was reached. */
nonet_status near_puzzles(const Givens *seed, Move move, const Monitor *monitor, GivensList *found);
