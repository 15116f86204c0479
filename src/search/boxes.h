/* One pass over the nine boxes of a classic grid, in every lane at once. A cell's vector starts
 * `stride` lanes after that of the cell before it. */
#pragma once

#include "search/box.h"

/* Three boxes in a row here share no line, so the processor can overlap them. */
static const int box_order[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};

ALWAYS_INLINE Cell box_cell(int box, int index)
{
    return box / 3 * 27 + box % 3 * 3 + index / 3 * 9 + index % 3;
}

ALWAYS_INLINE void load_box(const uint16_t *lanes, int stride, int box, Vector cells[9])
{
    UNROLLED
    for (int i = 0; i < 9; i++)
        cells[i] = vector_load(&lanes[box_cell(box, i) * stride]);
}

/* It adds to the findings of each box if `by_box`, and otherwise all to the first. */
ALWAYS_INLINE void sweep_boxes(uint16_t *lanes, int stride, Findings *findings, bool by_box)
{
    Triads rows[9], columns[9];
    Vector cells[9];

    /* A box reads the triads of boxes visited later, and those of the first three never are. */
    UNROLLED
    for (int turn = 8; turn >= 3; turn--) {
        load_box(lanes, stride, box_order[turn], cells);
        rows[box_order[turn]] = row_triads(cells);
        columns[box_order[turn]] = column_triads(cells);
    }

    UNROLLED
    for (int turn = 0; turn < 9; turn++) {
        int box = box_order[turn], band = box / 3 * 3;
        load_box(lanes, stride, box, cells);
        narrow_box(cells, triads_left_by(rows[band + (box + 1) % 3], rows[band + (box + 2) % 3]),
                   triads_left_by(columns[(box + 3) % 9], columns[(box + 6) % 9]),
                   &findings[by_box ? box : 0]);
        UNROLLED
        for (int i = 0; i < 9; i++)
            vector_store(&lanes[box_cell(box, i) * stride], cells[i]);
        rows[box] = row_triads(cells);
        columns[box] = column_triads(cells);
    }
}
