/* The crew's sixteen lanes, and moving one state in or out. With 128-bit vectors there are two
 * groups of eight, swept one after the other. */
#pragma once

#include <assert.h>

#include "search/job.h"
#include "search/sweep.h"

enum {
    GROUP_COUNT = LANE_COUNT / VECTOR_WIDTH
};

typedef struct {
    _Alignas(64) uint16_t cells[CELL_COUNT * VECTOR_WIDTH];
    uint16_t progress[VECTOR_WIDTH];
} LaneGroup;

typedef struct {
    LaneGroup groups[GROUP_COUNT];
} Lanes;

ALWAYS_INLINE Halts lanes_sweep(Lanes *lanes, LaneSet busy)
{
    Halts all = {0};
    for (int first = 0; first < LANE_COUNT; first += VECTOR_WIDTH) {
        LaneSet in_group = busy >> first & ((1U << VECTOR_WIDTH) - 1);
        if (!in_group)
            continue;
        LaneGroup *group = &lanes->groups[first / VECTOR_WIDTH];
        Halts halts = sweep_lanes(group->cells, group->progress, in_group);
        all.dead |= halts.dead << first;
        all.solved |= halts.solved << first;
        all.stalled |= halts.stalled << first;
    }
    return all;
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
 * once, so that the next sweep shows it to every other box. It also counts as progress, so that the
 * sweep can already stall if nothing follows. */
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
