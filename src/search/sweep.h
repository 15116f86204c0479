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

#include "search/boxes.h"

enum {
    UNKNOWN_PROGRESS = UINT16_MAX
};

typedef unsigned LaneSet;

/* The lanes that a sweep cannot help again. The sets do not overlap. */
typedef struct {
    LaneSet dead, solved;
    LaneSet stalled; /* it placed nothing; waiting for the last eliminations does not pay */
} Halts;

/* `progress` has each lane's, as Findings had it after the sweep before. Where this function starts
 * within a cache line moves the speed of solving by 4%. */
static INTERLEAVED __attribute__((noinline, aligned(64))) Halts
sweep_lanes(uint16_t *lanes, uint16_t *progress, LaneSet busy)
{
    Findings findings = no_findings();
    sweep_boxes(lanes, VECTOR_WIDTH, &findings, false);
    LaneSet dead = busy & vector_bits(findings_dead(&findings));
    LaneSet solved = busy & vector_bits(findings_solved(&findings));
    LaneSet stalled = busy & vector_bits((Vector)(findings.progress == vector_load(progress)));
    vector_store(progress, findings.progress);

    /* A dead lane may look solved, and either may look stalled. */
    return (Halts){dead, solved & ~dead, stalled & ~solved & ~dead};
}
