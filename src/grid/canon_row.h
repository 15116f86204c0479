/* The lowest arrangement of one row, for canon.c.
 *
 * A row is a vector with a cell in each of its first nine lanes:
 *
 *     bits 7-4   0 for a blank, the digit's new name, or UNNAMED
 *     bits 3-0   the place in the original line
 *
 * An unnamed digit will get the next free name, so it sorts after the named ones, and rows compare
 * correctly before any name is given. That needs the digits of a line to differ. */
#pragma once

#include "grid/canon_bytes.h"

enum {
    NAME_STEP = 0x10,
    PLACE_MASK = 0x0F,
    UNNAMED = 0xA0
};

#define NO_KEY UINT64_MAX

/* Each lane looks at its partner. The pair is out of order if the earlier lane has the larger cell,
 * and then both lanes take the other's. */
static inline Bytes sort_pairs(Bytes row, Bytes partners, Bytes free_to_move)
{
    Bytes other = bytes_look_up(row, partners);
    Bytes misplaced = (Bytes)(row > other) ^ (Bytes)(partners < LANES);
    return bytes_choose(misplaced & free_to_move, other, row);
}

/* Columns that are blank in all the rows above may still trade places within their stack. Three
 * exchanges sort any three. */
static inline Bytes sort_blank_columns(Bytes row, Bytes blank)
{
    const Bytes left_pairs = {1, 0, 2, 4, 3, 5, 7, 6, 8};
    const Bytes right_pairs = {0, 2, 1, 3, 5, 4, 6, 8, 7};
    Bytes left_free = blank & bytes_look_up(blank, left_pairs);
    Bytes right_free = blank & bytes_look_up(blank, right_pairs);
    row = sort_pairs(row, left_pairs, left_free);
    row = sort_pairs(row, right_pairs, right_free);
    return sort_pairs(row, left_pairs, left_free);
}

/* A stack's three names, as a number that compares as they read. In the row's key, the first eight
 * cells are the high halves of its bytes, from the top, and the ninth is the low half of the last
 * byte. So two stacks are three whole bytes each, and the third must be spread out to match. */
static inline uint64_t stack_key(uint64_t key, int stack)
{
    enum {
        STACK_BITS = 24
    };
    if (stack < 2)
        return key >> (64 - STACK_BITS * (stack + 1)) & ((1U << STACK_BITS) - 1);
    uint64_t seventh_and_eighth = key & 0xF0F0;
    uint64_t ninth = key & 0xF;
    return seventh_and_eighth << 8 | ninth << 4;
}

#define STACK_ORDER(a, b, c)                                                                       \
    {                                                                                              \
        3 * (a), 3 * (a) + 1, 3 * (a) + 2, 3 * (b), 3 * (b) + 1, 3 * (b) + 2, 3 * (c),             \
            3 * (c) + 1, 3 * (c) + 2                                                               \
    }

static inline Bytes sort_blank_stacks(Bytes row, int blank_stacks)
{
    /* By which of the pairs 0-1, 1-2 and 0-2 are out of order. Two entries cannot occur. */
    static const Bytes sorted[8] = {
        [0] = STACK_ORDER(0, 1, 2), [1] = STACK_ORDER(1, 0, 2), [2] = STACK_ORDER(0, 2, 1),
        [5] = STACK_ORDER(1, 2, 0), [6] = STACK_ORDER(2, 0, 1), [7] = STACK_ORDER(2, 1, 0)};
    uint64_t key = bytes_nine_key(row);
    uint64_t first = stack_key(key, 0);
    uint64_t second = stack_key(key, 1);
    uint64_t third = blank_stacks == 3 ? stack_key(key, 2) : NO_KEY;
    return bytes_look_up(row,
                         sorted[(first > second) | (second > third) << 1 | (first > third) << 2]);
}
