/* The almost locked sets of a position: n cells of one house that hold n + 1 digits between them.
 * Such a set can do without one of its digits, but never two. */
#pragma once

#include "techniques/workspace.h"

enum {
    MAX_ALS_SIZE = 8
};

typedef struct {
    Cells cells;
    Digits digits;
    Digits seen_digits; /* those whose `seeing` is not empty */
    int size;
    House house; /* a line, where a line and a box both hold it */

    /* Both are empty for a digit that the set lacks. */
    Cells with[DIGIT_COUNT];
    Cells seeing[DIGIT_COUNT]; /* the cells with that candidate that see all of `with` */
} Als;

/* Each set once, bivalue cells included, the smallest first. */
typedef struct {
    const Als *each;
    int count;
    int count_up_to[MAX_ALS_SIZE + 1]; /* how many have at most this many cells */
} AlsList;

/* Shared at a position. On NULL, return SEARCH_STOP. */
const AlsList *als_list(const Position *pos, Workspace *work);

/* The digits that both sets hold and at most one can use. That rules out a shared cell with the
 * digit, since no cell sees itself. */
static inline Digits als_restricted_commons(const Als *a, const Als *b)
{
    unsigned restricted = 0;
    FOR_EACH_DIGIT (digit, a->digits & b->digits)
        restricted |= (unsigned)cells_within(b->with[digit], a->seeing[digit]) << digit;
    return (Digits)restricted;
}
