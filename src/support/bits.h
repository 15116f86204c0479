/* Small sets held in the bits of an unsigned int. */
#pragma once

#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int bits_count(unsigned bits)
{
    return __builtin_popcount(bits);
}

/* The set must not be empty. */
static inline int bits_first(unsigned bits)
{
    return __builtin_ctz(bits);
}

/* The set must have two members at least. */
static inline int bits_second(unsigned bits)
{
    return bits_first(bits & (bits - 1));
}

/* Whether it has more than one member. */
static inline bool bits_several(unsigned bits)
{
    return bits & (bits - 1);
}

static inline bool bits_has(unsigned bits, int index)
{
    return bits >> index & 1;
}

static inline int bits_pop(unsigned *bits)
{
    if (!*bits)
        return -1;
    int first = bits_first(*bits);
    *bits &= *bits - 1;
    return first;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */

/* Like every FOR_EACH macro, it reads its set once and honours break and continue. */
#define FOR_EACH_BIT(index, bits)                                                                  \
    for (unsigned index##_rest = (bits), index##_once = 1; index##_once; index##_once = 0)         \
        for (int index; (index = bits_pop(&index##_rest)) >= 0;)

/* Every non-empty subset, in increasing order. */
#define FOR_EACH_SUBSET(subset, bits)                                                              \
    for (unsigned subset##_all = (bits), subset = subset##_all & -subset##_all; subset;            \
         subset = (subset - subset##_all) & subset##_all)

/* NOLINTEND(bugprone-macro-parentheses) */
