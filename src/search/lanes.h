/* Sixteen search states side by side, and the sweep that advances them all.
 *
 *                 lane 0   lane 1         lane 15
 *               +--------+--------+-----+--------+
 *     cells[0]  |  r1c1  |  r1c1  | ... |  r1c1  |     A vector holds one cell of every state:
 *     cells[1]  |  r1c2  |  r1c2  | ... |  r1c2  |     sixteen bits, of which the low nine are
 *        :      |   :    |   :    |     |   :    |     its candidates.
 *     cells[80] |  r9c9  |  r9c9  | ... |  r9c9  |
 *               +--------+--------+-----+--------+
 *
 * With 128-bit vectors there are two such groups of eight lanes, swept one after the other. */
#pragma once

#include <assert.h>

#include "search/box.h"
#include "search/job.h"

enum {
    GROUP_COUNT = LANE_COUNT / VECTOR_WIDTH,
    UNKNOWN_PROGRESS = UINT16_MAX
};

typedef unsigned LaneSet;

typedef struct {
    _Alignas(64) uint16_t cells[CELL_COUNT * VECTOR_WIDTH];
    uint16_t progress[VECTOR_WIDTH]; /* as Findings had it after the last sweep */
} LaneGroup;

typedef struct {
    LaneGroup groups[GROUP_COUNT];
} Lanes;

/* The lanes that a sweep cannot help again. The sets do not overlap. */
typedef struct {
    LaneSet dead, solved;
    LaneSet stalled; /* it placed nothing; waiting for the last eliminations does not pay */
} Halts;

ALWAYS_INLINE Cell box_cell(int box, int index)
{
    return box / 3 * 27 + box % 3 * 3 + index / 3 * 9 + index % 3;
}

ALWAYS_INLINE void load_box(const LaneGroup *group, int box, Vector cells[9])
{
    UNROLLED
    for (int i = 0; i < 9; i++)
        cells[i] = vector_load(&group->cells[box_cell(box, i) * VECTOR_WIDTH]);
}

static __attribute__((noinline)) Findings sweep_group(LaneGroup *group)
{
    /* Three boxes in a row here share no line, so the processor can overlap them. */
    static const int order[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
    Triads rows[9], columns[9];
    Vector cells[9];

    /* A box reads the triads of boxes visited later, and those of the first three never are. */
    UNROLLED
    for (int turn = 8; turn >= 3; turn--) {
        load_box(group, order[turn], cells);
        rows[order[turn]] = row_triads(cells);
        columns[order[turn]] = column_triads(cells);
    }

    Findings findings = no_findings();
    UNROLLED
    for (int turn = 0; turn < 9; turn++) {
        int box = order[turn], band = box / 3 * 3;
        load_box(group, box, cells);
        narrow_box(cells, triads_left_by(rows[band + (box + 1) % 3], rows[band + (box + 2) % 3]),
                   triads_left_by(columns[(box + 3) % 9], columns[(box + 6) % 9]), &findings);
        UNROLLED
        for (int i = 0; i < 9; i++)
            vector_store(&group->cells[box_cell(box, i) * VECTOR_WIDTH], cells[i]);
        rows[box] = row_triads(cells);
        columns[box] = column_triads(cells);
    }
    return findings;
}

ALWAYS_INLINE Halts lanes_sweep(Lanes *lanes, LaneSet busy)
{
    LaneSet dead = 0, solved = 0, stalled = 0;
    for (int first = 0; first < LANE_COUNT; first += VECTOR_WIDTH) {
        if (!(busy >> first & ((1U << VECTOR_WIDTH) - 1)))
            continue;
        LaneGroup *group = &lanes->groups[first / VECTOR_WIDTH];
        Findings findings = sweep_group(group);
        dead |= vector_bits(findings_dead(&findings)) << first;
        solved |= vector_bits(findings_solved(&findings)) << first;
        stalled |= vector_bits((Vector)(findings.progress == vector_load(group->progress)))
                   << first;
        vector_store(group->progress, findings.progress);
    }
    /* A dead lane may look solved, and either may look stalled. */
    return (Halts){busy & dead, busy & solved & ~dead, busy & stalled & ~solved & ~dead};
}

/* A lane's first cell. The others follow VECTOR_WIDTH apart. */
ALWAYS_INLINE uint16_t *lane_cells(Lanes *lanes, unsigned lane)
{
    return &lanes->groups[lane / VECTOR_WIDTH].cells[lane % VECTOR_WIDTH];
}

ALWAYS_INLINE uint16_t *lane_progress(Lanes *lanes, unsigned lane)
{
    return &lanes->groups[lane / VECTOR_WIDTH].progress[lane % VECTOR_WIDTH];
}

static __attribute__((noinline)) void lane_get(Lanes *lanes, int lane, Node *node)
{
    const uint16_t *cells = lane_cells(lanes, lane);
    UNROLLED
    for (Cell cell = 0; cell < CELL_COUNT - 1; cell += VECTOR_WIDTH)
        vector_store(&node->cells[cell], vector_load_lane(&cells[cell * VECTOR_WIDTH]));
    node->cells[CELL_COUNT - 1] = cells[(CELL_COUNT - 1) * VECTOR_WIDTH];
}

static __attribute__((noinline)) void lane_put(Lanes *lanes, int lane, const Node *node)
{
    uint16_t *cells = lane_cells(lanes, lane);
    UNROLLED
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        cells[cell * VECTOR_WIDTH] = node->cells[cell];
    *lane_progress(lanes, lane) = UNKNOWN_PROGRESS;
}

/* Cuts an open cell of a stalled state down to `digits`. A lone digit leaves the rest of its box at
 * once, so that the next sweep shows it to every other box. Knowing the progress so far lets that
 * sweep already stall, if nothing follows. */
ALWAYS_INLINE void lane_narrow(Lanes *lanes, int lane, Cell cell, Digits digits, unsigned progress)
{
    uint16_t *cells = lane_cells(lanes, lane);
    uint16_t *box = &cells[house_cell(box_of(cell), 0) * VECTOR_WIDTH];
    assert(digits && !(digits & ~cells[cell * VECTOR_WIDTH]));
    Digits placed = digits & (digits - 1) ? 0 : digits;
    UNROLLED
    for (int i = 0; i < 9; i++)
        box[box_cell(0, i) * VECTOR_WIDTH] &= (uint16_t)~placed;
    cells[cell * VECTOR_WIDTH] = digits;
    *lane_progress(lanes, lane) = (uint16_t)(progress + placed);
}
