/* Some of a puzzle's clues, by their indices in its rules. The classic build has none. */
#pragma once

#include "grid/cells.h"

#if GENERAL_BUILD
typedef struct {
    uint64_t words[(MAX_CLUES + 63) / 64];
} ClueSet;

static inline bool clue_set_has(const ClueSet *set, int clue)
{
    return set->words[clue / 64] >> clue % 64 & 1;
}

static inline void clue_set_add(ClueSet *set, int clue)
{
    set->words[clue / 64] |= UINT64_C(1) << clue % 64;
}

static inline void clue_set_remove(ClueSet *set, int clue)
{
    set->words[clue / 64] &= ~(UINT64_C(1) << clue % 64);
}

/* Its first member from this clue on, or NO_CLUE. */
static inline int clue_set_next(const ClueSet *set, int from)
{
    for (int word = from / 64; word < COUNT_OF(set->words); word++) {
        uint64_t rest = set->words[word] & UINT64_MAX << (word == from / 64 ? from % 64 : 0);
        if (rest)
            return 64 * word + __builtin_ctzll(rest);
    }
    return NO_CLUE;
}

/* It takes a pointer, and sees changes to the set. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_CLUE(clue, set)                                                                   \
    for (int clue = clue_set_next(set, 0); clue != NO_CLUE; clue = clue_set_next(set, clue + 1))
/* NOLINTEND(bugprone-macro-parentheses) */
#endif
