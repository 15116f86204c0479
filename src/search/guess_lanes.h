/* Where to guess, for every lane at once. As in guess.h, it is the narrowest cell whose digits
 * would cost its peers most. To add up losses for three digits in one step, a cell is spread out:
 *
 *     bit    14 13 12 11 10    9  8  7  6  5    4  3  2  1  0
 *           +--------------+ +--------------+ +--------------+
 *     digit |       9  8  7| |       6  5  4| |       3  2  1|     three fields of five bits
 *           +--------------+ +--------------+ +--------------+
 *
 * A field that overflows only makes for a worse guess. */
#pragma once

#include "search/sweep.h"

enum {
    FIELD_BITS = 5,
    FIELD = (1 << FIELD_BITS) - 1,
    FIELD_ONES = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS,
    RANK_SHIFT = 7 /* the cell rides below its rank, so that the greatest also names the cell */
};

ALWAYS_INLINE Vector narrowness(Vector sizes)
{
    static const uint8_t by_size[16] = {0, 0, 200, 150, 100, 50, 50, 50, 50, 50};
    return vector_look_up(by_size, sizes) << (RANK_SHIFT + 1);
}

typedef struct {
    Vector spread[CELL_COUNT], weights[CELL_COUNT], sizes[CELL_COUNT], costs[CELL_COUNT];
} Weighing;

/* A cell's peers are its row, its column and its box, less the two triads counted twice. */
ALWAYS_INLINE void add_costs(Weighing *weighing, int shift)
{
    Vector across[9][3], down[3][9];
    for (int band = 0; band < 3; band++) {
        UNROLLED
        for (int stack = 0; stack < 3; stack++) {
            Vector losses[9];
            UNROLLED
            for (int i = 0; i < 9; i++) {
                Cell cell = band * 27 + box_cell(stack, i);
                losses[i] =
                    (weighing->spread[cell] >> shift & FIELD_ONES) * weighing->weights[cell];
            }
            UNROLLED
            for (int i = 0; i < 3; i++) {
                across[3 * band + i][stack] = losses[3 * i] + losses[3 * i + 1] + losses[3 * i + 2];
                down[band][3 * stack + i] = losses[i] + losses[i + 3] + losses[i + 6];
            }
        }
    }
    for (int band = 0; band < 3; band++) {
        int next = (band + 1) % 3, last = (band + 2) % 3;
        UNROLLED
        for (int stack = 0; stack < 3; stack++) {
            const Vector *own = &down[band][3 * stack];
            Vector box = own[0] + own[1] + own[2], rows[3], columns[3];
            UNROLLED
            for (int i = 0; i < 3; i++) {
                const Vector *row = across[3 * band + i];
                rows[i] = box + row[(stack + 1) % 3] + row[(stack + 2) % 3];
                columns[i] = down[next][3 * stack + i] + down[last][3 * stack + i];
            }
            UNROLLED
            for (int i = 0; i < 9; i++) {
                Cell cell = band * 27 + box_cell(stack, i);
                Vector fields = (weighing->spread[cell] >> shift & FIELD_ONES) * FIELD;
                weighing->costs[cell] += (rows[i / 3] + columns[i % 3]) & fields;
            }
        }
    }
}

/* The cell for each lane. If none is open, it is one that is not. */
static __attribute__((noinline)) Vector weightiest_cells(const uint16_t *lanes)
{
    static const uint8_t weight_by_size[16] = {0, 0, 3, 1, 1, 1, 1};
    Weighing weighing;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Vector digits = vector_load(lanes + cell * VECTOR_WIDTH);
        weighing.spread[cell] = (digits & 7) | (digits & 7 << 3) << 2 | (digits & 7 << 6) << 4;
        weighing.sizes[cell] = vector_count_digits(digits);
        weighing.weights[cell] = vector_look_up(weight_by_size, weighing.sizes[cell]);
        weighing.costs[cell] = vector_of(0);
    }
    UNROLLED
    for (int shift = 0; shift < 3; shift++)
        add_costs(&weighing, shift);

    Vector best = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Vector costs = weighing.costs[cell];
        Vector cost =
            (costs & FIELD) + (costs >> FIELD_BITS & FIELD) + (costs >> 2 * FIELD_BITS & FIELD);
        best = vector_max(best, narrowness(weighing.sizes[cell]) + (cost << RANK_SHIFT) +
                                    vector_of((uint16_t)cell));
    }
    return best & ((1 << RANK_SHIFT) - 1);
}

/* The same, for grids with many solutions, where a good guess costs more than it saves. */
static __attribute__((noinline)) Vector narrowest_cells(const uint16_t *lanes)
{
    Vector best = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        best = vector_max(
            best, narrowness(vector_count_digits(vector_load(lanes + cell * VECTOR_WIDTH))) +
                      vector_of((uint16_t)cell));
    return best & ((1 << RANK_SHIFT) - 1);
}
