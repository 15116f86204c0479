/* Search states side by side, one in each lane of a vector, and the sweep that advances them all.
 *
 *                 lane 0   lane 1        the last
 *               +--------+--------+-----+--------+
 *     cells[0]  |  r1c1  |  r1c1  | ... |  r1c1  |     A vector holds one cell of every state:
 *     cells[1]  |  r1c2  |  r1c2  | ... |  r1c2  |     sixteen bits, of which the low nine are
 *        :      |   :    |   :    |     |   :    |     its candidates. It has 8, 16 or 32 lanes.
 *     cells[80] |  r9c9  |  r9c9  | ... |  r9c9  |
 *               +--------+--------+-----+--------+
 */
#pragma once

#include "search/box.h"

enum {
    UNKNOWN_PROGRESS = UINT16_MAX
};

typedef unsigned LaneSet;

/* The lanes that a sweep cannot help again. The sets do not overlap. */
typedef struct {
    LaneSet dead, solved;
    LaneSet stalled; /* it placed nothing; waiting for the last eliminations does not pay */
} Halts;

ALWAYS_INLINE Cell box_cell(int box, int index)
{
    return box / 3 * 27 + box % 3 * 3 + index / 3 * 9 + index % 3;
}

ALWAYS_INLINE void load_box(const uint16_t *lanes, int box, Vector cells[9])
{
    UNROLLED
    for (int i = 0; i < 9; i++)
        cells[i] = vector_load(&lanes[box_cell(box, i) * VECTOR_WIDTH]);
}

static __attribute__((noinline)) Findings sweep_cells(uint16_t *lanes)
{
    /* Three boxes in a row here share no line, so the processor can overlap them. */
    static const int order[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
    Triads rows[9], columns[9];
    Vector cells[9];

    /* A box reads the triads of boxes visited later, and those of the first three never are. */
    UNROLLED
    for (int turn = 8; turn >= 3; turn--) {
        load_box(lanes, order[turn], cells);
        rows[order[turn]] = row_triads(cells);
        columns[order[turn]] = column_triads(cells);
    }

    Findings findings = no_findings();
    UNROLLED
    for (int turn = 0; turn < 9; turn++) {
        int box = order[turn], band = box / 3 * 3;
        load_box(lanes, box, cells);
        narrow_box(cells, triads_left_by(rows[band + (box + 1) % 3], rows[band + (box + 2) % 3]),
                   triads_left_by(columns[(box + 3) % 9], columns[(box + 6) % 9]), &findings);
        UNROLLED
        for (int i = 0; i < 9; i++)
            vector_store(&lanes[box_cell(box, i) * VECTOR_WIDTH], cells[i]);
        rows[box] = row_triads(cells);
        columns[box] = column_triads(cells);
    }
    return findings;
}

/* `progress` has each lane's, as Findings had it after the sweep before. */
ALWAYS_INLINE Halts sweep_lanes(uint16_t *lanes, uint16_t *progress, LaneSet busy)
{
    Findings findings = sweep_cells(lanes);
    LaneSet dead = busy & vector_bits(findings_dead(&findings));
    LaneSet solved = busy & vector_bits(findings_solved(&findings));
    LaneSet stalled = busy & vector_bits((Vector)(findings.progress == vector_load(progress)));
    vector_store(progress, findings.progress);

    /* A dead lane may look solved, and either may look stalled. */
    return (Halts){dead, solved & ~dead, stalled & ~solved & ~dead};
}
