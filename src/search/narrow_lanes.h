/* Cutting one cell down in every lane at once, though each lane has a cell of its own.
 *
 * A cell is named by its *spot*, nine times its box plus its place in the box. Nine vectors then
 * say what is kept at each place, nine more which box is meant, and a cell takes one step. The
 * loops over boxes stay loops, since unrolled they no longer keep those nine in registers. */
#pragma once

#include "search/sweep.h"

enum {
    NO_SPOT = CELL_COUNT
};

typedef struct {
    Vector box, place;
} Spots;

ALWAYS_INLINE Spots spots_of(Vector spots)
{
    Vector box = spots * 57 >> 9; /* a ninth, as far as NO_SPOT */
    return (Spots){box, spots - box * 9};
}

ALWAYS_INLINE Vector digits_at_spots(const uint16_t *lanes, Spots spots)
{
    Vector in_own_box[9] = {0}, digits = {0};
    for (uint16_t box = 0; box < 9; box++) {
        Vector cells[9], is_meant = (Vector)(spots.box == box);
        load_box(lanes + box_cell(box, 0) * VECTOR_WIDTH, VECTOR_WIDTH, 0, cells);
        UNROLLED
        for (int place = 0; place < 9; place++)
            in_own_box[place] |= cells[place] & is_meant;
    }
    UNROLLED
    for (uint16_t place = 0; place < 9; place++)
        digits |= in_own_box[place] & (Vector)(spots.place == place);
    return digits;
}

/* As lane_narrow, for every lane that has a spot. Returns what that adds to the progress. */
ALWAYS_INLINE Vector narrow_spots(uint16_t *lanes, Spots spots, Vector digits)
{
    Vector placed = lone_digit(digits), kept[9];
    UNROLLED
    for (uint16_t place = 0; place < 9; place++) {
        Vector is_meant = (Vector)(spots.place == place);
        kept[place] = (digits & is_meant) | (~placed & ~is_meant);
    }
    for (uint16_t box = 0; box < 9; box++) {
        Vector is_other = (Vector)(spots.box != box);
        uint16_t *corner = lanes + box_cell(box, 0) * VECTOR_WIDTH;
        UNROLLED
        for (int place = 0; place < 9; place++) {
            uint16_t *cell = corner + box_cell(0, place) * VECTOR_WIDTH;
            vector_store(cell, vector_load(cell) & (kept[place] | is_other));
        }
    }
    return placed;
}
