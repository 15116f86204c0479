/* The rules that are not chains. Each finds the deduction that Sudoku Explainer would take from it,
 * given that every earlier rule has none. */
#pragma once

#include "se/board.h"
#include "se/deduction.h"

typedef struct Chainer Chainer;

typedef struct {
    const Board *board;
    Chainer *chainer;       /* the chain rules' memory */
    const Changes *changes; /* since the rule last found nothing */
    int size;               /* of the set, fish, base or wing's pivot; a chain's nesting */
    bool direct; /* the rule places the single that its pattern leaves, and removes nothing */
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
RuleFinder se_find_locked;
RuleFinder se_find_hidden_set;
RuleFinder se_find_naked_set;
RuleFinder se_find_fish;
RuleFinder se_find_wing;
RuleFinder se_find_unique_loop;
RuleFinder se_find_bug;
RuleFinder se_find_aligned_exclusion;
