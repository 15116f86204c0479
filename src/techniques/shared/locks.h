/* The search behind subsets and fish. It reads a square table: a house's cells by their digits, its
 * digits by their cells, or one digit's lines by the lines that cross them. Each row of the table
 * needs one of its options, and each option can serve one row. So if n rows, the bases, have only n
 * options between them, the covers, then they use those up and the other rows lose them. */
#pragma once

#include <assert.h>

#include "grid/cells.h"

typedef struct {
    Members untried, bases, covers;
} LockStage;

/* for (LockWalk lock = walk_locks(...); walk_next_lock(&lock);) visits `bases` and `covers`. */
typedef struct {
    const Members *options;
    int size, most_covers, depth;
    Members bases, covers;
    LockStage stack[HOUSE_SIZE]; /* before each base is chosen */
} LockWalk;

/* Every `size` rows with options, and at most `most_covers` between them, lowest rows first. */
static inline LockWalk walk_locks(const Members options[HOUSE_SIZE], int size, int most_covers)
{
    assert(size > 0 && size < HOUSE_SIZE);
    unsigned usable = 0;
    for (int row = 0; row < HOUSE_SIZE; row++)
        usable |= (unsigned)(options[row] && bits_count(options[row]) <= most_covers) << row;
    return (LockWalk){options, size, most_covers,
                      .stack[0].untried = bits_count(usable) < size ? 0 : (Members)usable};
}

static inline bool walk_next_lock(LockWalk *walk)
{
    while (walk->depth >= 0) {
        Members *untried = &walk->stack[walk->depth].untried;
        if (!*untried) {
            walk->depth--;
            continue;
        }
        int row = bits_first(*untried);
        *untried &= *untried - 1;
        walk->covers = walk->stack[walk->depth].covers | walk->options[row];
        if (bits_count(walk->covers) > walk->most_covers)
            continue;
        walk->bases = walk->stack[walk->depth].bases | 1U << row;
        if (walk->depth + 1 == walk->size)
            return true;
        walk->stack[++walk->depth] = (LockStage){*untried, walk->bases, walk->covers};
    }
    return false;
}

/* The rows outside the lock that have some of its covers to lose. */
static inline Members lock_losers(const LockWalk *lock)
{
    unsigned losers = 0;
    for (int row = 0; row < HOUSE_SIZE; row++)
        losers |= (unsigned)((lock->options[row] & lock->covers) != 0) << row;
    return (Members)(losers & ~lock->bases);
}
