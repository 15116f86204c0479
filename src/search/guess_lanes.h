/* Where to guess, for every lane at once. As in guess.h, it is the narrowest cell whose digits
 * would cost its peers most. To add up losses for three digits in one step, each third of a cell's
 * digits is spread out:
 *
 *     bit    14 13 12 11 10    9  8  7  6  5    4  3  2  1  0
 *           +--------------+ +--------------+ +--------------+
 *     digit |  3, 6 or 9   | |  2, 5 or 8   | |  1, 4 or 7   |     three fields of five bits
 *           +--------------+ +--------------+ +--------------+
 *
 * A field that overflows only makes for a worse guess. */
#pragma once

#include "search/narrow_lanes.h"

enum {
    FIELD_BITS = 5,
    FIELD = (1 << FIELD_BITS) - 1,
    FIELD_ONES = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS,
    RANK_SHIFT = 7 /* the spot rides below its rank, so that the greatest also names the cell */
};

ALWAYS_INLINE Vector narrowness(Vector sizes)
{
    static const uint8_t by_size[16] = {0, 0, 200, 150, 100, 50, 50, 50, 50, 50};
    return vector_look_up(by_size, sizes) << (RANK_SHIFT + 1);
}

/* All ones in the fields of the digits that a cell has, of one third. */
ALWAYS_INLINE Vector fields_of(Vector digits, int third)
{
    static const uint16_t fields[8] = {0, 0x1F, 0x3E0, 0x3FF, 0x7C00, 0x7C1F, 0x7FE0, 0x7FFF};
    return vector_look_up_octal(fields, digits >> 3 * third);
}

typedef struct {
    Vector fields[3], narrowness;
} Spread;

/* What the cells of each triad of a box would lose with each third of the digits. */
typedef struct {
    Triads rows[3], columns[3];
} Losses;

ALWAYS_INLINE void add_up_losses(const uint16_t *box, Spread spreads[9], Losses *losses)
{
    static const uint16_t weight_by_size[8] = {0,          0,          3 * FIELD_ONES, FIELD_ONES,
                                               FIELD_ONES, FIELD_ONES, FIELD_ONES};
    Vector digits[9], weights[9];
    load_box(box, VECTOR_WIDTH, 0, digits);
    UNROLLED
    for (int i = 0; i < 9; i++) {
        Vector sizes = vector_count_digits(digits[i]);
        weights[i] = vector_look_up_octal(weight_by_size, sizes);
        spreads[i].narrowness = narrowness(sizes);
    }
    UNROLLED
    for (int third = 0; third < 3; third++) {
        Vector lost[9];
        UNROLLED
        for (int i = 0; i < 9; i++) {
            spreads[i].fields[third] = fields_of(digits[i], third);
            lost[i] = spreads[i].fields[third] & weights[i];
        }
        UNROLLED
        for (int i = 0; i < 3; i++) {
            losses->rows[third].line[i] = lost[3 * i] + lost[3 * i + 1] + lost[3 * i + 2];
            losses->columns[third].line[i] = lost[i] + lost[i + 3] + lost[i + 6];
        }
    }
}

/* A cell's peers are its box, and the triads of its row and its column in the other boxes. */
ALWAYS_INLINE void find_costs(const Losses losses[9], int box, const Spread spreads[9],
                              Vector costs[9])
{
    int band = box / 3 * 3;
    const Losses *right = &losses[band + (box + 1) % 3], *left = &losses[band + (box + 2) % 3];
    const Losses *below = &losses[(box + 3) % 9], *above = &losses[(box + 6) % 9];
    UNROLLED
    for (int third = 0; third < 3; third++) {
        const Vector *own = losses[box].rows[third].line;
        Vector rows[3], columns[3];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            rows[i] =
                own[0] + own[1] + own[2] + right->rows[third].line[i] + left->rows[third].line[i];
            columns[i] = below->columns[third].line[i] + above->columns[third].line[i];
        }
        UNROLLED
        for (int i = 0; i < 9; i++)
            costs[i] += (rows[i / 3] + columns[i % 3]) & spreads[i].fields[third];
    }
}

/* The spot for each lane. If no cell is open, it is that of one which is not. */
static __attribute__((noinline)) Vector weightiest_cells(const uint16_t *lanes)
{
    Spread spreads[9][9];
    Losses losses[9];
    for (int box = 0; box < 9; box++)
        add_up_losses(lanes + box_cell(box, 0) * VECTOR_WIDTH, spreads[box], &losses[box]);
    Vector best = {0};
    for (int box = 0; box < 9; box++) {
        Vector costs[9] = {0}, best_in_box = {0};
        find_costs(losses, box, spreads[box], costs);
        UNROLLED
        for (int i = 0; i < 9; i++) {
            Vector cost = (costs[i] & FIELD) + (costs[i] >> FIELD_BITS & FIELD) +
                          (costs[i] >> 2 * FIELD_BITS);
            best_in_box = vector_max(best_in_box, spreads[box][i].narrowness +
                                                      (cost << RANK_SHIFT) + (uint16_t)i);
        }
        best = vector_max(best, best_in_box + (uint16_t)(9 * box));
    }
    return best & ((1 << RANK_SHIFT) - 1);
}

/* The same, for grids with many solutions, where a good guess costs more than it saves. */
static __attribute__((noinline)) Vector narrowest_cells(const uint16_t *lanes)
{
    Vector best = {0};
    UNROLLED
    for (int spot = 0; spot < CELL_COUNT; spot++) {
        Vector digits = vector_load(lanes + box_cell(spot / 9, spot % 9) * VECTOR_WIDTH);
        best = vector_max(best, narrowness(vector_count_digits(digits)) + (uint16_t)spot);
    }
    return best & ((1 << RANK_SHIFT) - 1);
}
