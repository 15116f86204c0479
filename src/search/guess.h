/* Where to guess. It decides the size of the search tree, and is paid for at every fork.
 *
 * This looks at one state, so here the vectors run across its cells, a byte for each:
 *
 *     byte    0      1          80     81     95
 *          +------+------+---+------+------+---+------+
 *          | r1c1 | r1c2 |...| r9c9 |  0   |...|  0   |     a Plane: three vectors, or six
 *          +------+------+---+------+------+---+------+
 */
#pragma once

#include <assert.h>

#include "search/blame.h"
#include "search/peer_planes.h"
#include "support/vector.h"

enum {
    PLANE_PARTS = PLANE_SIZE / sizeof(Bytes)
};

typedef struct {
    Bytes parts[PLANE_PARTS];
} Plane;

typedef struct {
    Plane first_eight, ninth; /* the two bytes of each cell's candidates */
    Plane sizes;
    Cells narrowest; /* the open cells that have the fewest */
} Survey;

ALWAYS_INLINE Vector cells_from(const Node *node, Cell first)
{
    if (first < CELL_COUNT - 1)
        return vector_load(&node->cells[first]);
    return (Vector){first < CELL_COUNT ? node->cells[first] : 0};
}

/* False if no cell is open. */
ALWAYS_INLINE bool survey_node(const Node *node, Survey *survey)
{
    static const uint8_t bits_in[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    UNROLLED
    for (int part = 0; part < PLANE_PARTS; part++) {
        Vector a = cells_from(node, 2 * part * VECTOR_WIDTH);
        Vector b = cells_from(node, (2 * part + 1) * VECTOR_WIDTH);
        Bytes low = bytes_pack(a & 0xFF, b & 0xFF), high = bytes_pack(a >> 8, b >> 8);
        survey->first_eight.parts[part] = low;
        survey->ninth.parts[part] = high;
        survey->sizes.parts[part] = bytes_look_up(bits_in, low & 15) +
                                    bytes_look_up(bits_in, (Bytes)((Vector)low >> 4) & 15) + high;
    }
    for (int size = 2; size <= DIGIT_COUNT; size++) {
        uint64_t words[2] = {0};
        UNROLLED
        for (unsigned part = 0; part < PLANE_PARTS; part++) {
            uint64_t bits = bytes_bits((Bytes)(survey->sizes.parts[part] == (uint8_t)size));
            words[part * sizeof(Bytes) / 64] |= bits << part * sizeof(Bytes) % 64;
        }
        survey->narrowest = (Cells){words[0], words[1]};
        if (words[0] | words[1])
            return true;
    }
    return false;
}

/* For each digit, what losing it would mean to each cell: more, the fewer candidates the cell has.
 * The weights were tuned on the hardest known puzzles. */
ALWAYS_INLINE void weigh_losses(const Survey *survey, Plane losses[DIGIT_COUNT])
{
    static const uint8_t weight_by_size[16] = {0, 0, 8, 3, 2, 1, 1, 1, 1, 1};
    UNROLLED
    for (int part = 0; part < PLANE_PARTS; part++) {
        Bytes weights = bytes_look_up(weight_by_size, survey->sizes.parts[part]);
        Bytes digits = survey->first_eight.parts[part];
        losses[8].parts[part] = weights & -survey->ninth.parts[part];
        UNROLLED
        for (Digit digit = 7; digit >= 0; digit--) {
            losses[digit].parts[part] = bytes_if_top_bit(weights, digits);
            digits += digits;
        }
    }
}

/* Of the `most` first of the narrowest cells, the one whose lowest and highest digits would cost
 * its peers most. */
ALWAYS_INLINE Cell weightiest_cell(const Node *node, const Survey *survey, int most)
{
    Plane losses[DIGIT_COUNT];
    weigh_losses(survey, losses);
    unsigned best = 0;
    UNROLLED
    for (unsigned word = 0; word < 2; word++) {
        for (uint64_t rest = survey->narrowest[word]; rest && most; rest &= rest - 1, most--) {
            unsigned cell = word * 64 + __builtin_ctzll(rest), digits = node->cells[cell];
            const Plane *lowest = &losses[(unsigned)bits_first(digits)];
            const Plane *highest = &losses[31U ^ __builtin_clz(digits)];
            Bytes cost = {0};
            UNROLLED
            for (int part = 0; part < PLANE_PARTS; part++)
                cost += (lowest->parts[part] + highest->parts[part]) &
                        bytes_load(&search_peer_planes[cell][part * sizeof(Bytes)]);
            /* The cell rides in the low byte, so one comparison finds the best and remembers it. */
            unsigned rank = bytes_sum(cost) << 8 | cell;
            best = rank > best ? rank : best;
        }
    }
    return (Cell)(best & 0xFF);
}

ALWAYS_INLINE Guess guess_in(const Node *node, Cell cell)
{
    assert(bits_several(node->cells[cell]));
    return (Guess){cell, bits_first(node->cells[cell])};
}
