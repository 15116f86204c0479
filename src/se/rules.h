/* The rules that are not chains. Each finds the deduction that Sudoku Explainer would take from it,
 * given that every earlier rule has none. */
#pragma once

#include "se/board.h"
#include "se/deduction.h"
#include "support/monitor.h"

typedef struct Chainer Chainer;

/* How the rating of one puzzle is going. A rule that is cancelled or runs out of memory sets the
 * status, and finds nothing. */
typedef struct {
    const Monitor *monitor; /* may be NULL */
    uint64_t work;
    nonet_status status;
} Progress;

typedef struct {
    const Board *board;
    Chainer **chainer; /* the chain rules' memory, which the first of them makes */
    Progress *progress;
    const Changes *changes; /* since the rule last found nothing */
    int size;               /* of the set, fish, base or wing's pivot; a chain's nesting */
} Query;

typedef bool RuleFinder(const Query *query, Deduction *found);

/* Takes these digits from these cells. False, leaving `found` alone, if that removes nothing. */
static inline bool deduce_clearing(Deduction *found, const char *name, Value value,
                                   const Board *board, Digits digits, Cells cells)
{
    Candidates removed = candidates_of(digits, cells);
    candidates_keep(&removed, &board->candidates);
    return !candidates_empty(&removed) && deduce_removal(found, name, value, &removed);
}

bool se_find_hidden_single(const Board *board, Deduction *found);
RuleFinder se_find_naked_single;
RuleFinder se_find_direct_locked;
RuleFinder se_find_locked;
RuleFinder se_find_direct_hidden_set;
RuleFinder se_find_hidden_set;
RuleFinder se_find_naked_set;
RuleFinder se_find_fish;
RuleFinder se_find_wing;
RuleFinder se_find_unique_loop;
RuleFinder se_find_bug;
RuleFinder se_find_aligned;
