/* Plain backtracking for grids up to 9x9, on 32 branches of one search at once.
 *
 * A cell is a vector with a lane for each branch, so a sweep applies every rule to all of them in
 * straight code. That makes a guess some twenty times cheaper than in the search that learns, which
 * on grids this small seldom saves as many. There are 32 lanes whatever the vectors' width, so
 * the order of the search does not depend on the processor. */
#pragma once

#include "search/variant/job.h"
#include "search/variant/model.h"

enum {
    SWARM_LANES = 32,
    SWARM_SIZE = 9,
    SWARM_CELLS = SWARM_SIZE * SWARM_SIZE,
    MAX_SWARM_SETS = 1 << SWARM_SIZE,
    MAX_SWARM_GROUPS = 400,
    PICK_CELL_BITS = 7,
    NO_PICK = 0xFFFF
};

typedef uint16_t LaneRow[SWARM_LANES];

/* What it costs to guess in a cell, apart from its number of digits. The units are sixteenths of a
 * doubling, and the parts add up to less than 450. */
typedef struct {
    uint16_t of_cell[SWARM_CELLS];
    uint16_t hot_digit, if_not_hot; /* a set of at most one, and the cost of lacking it */
} GuessCosts;

typedef struct {
    _Alignas(64) LaneRow digits[SWARM_CELLS];

    /* What a sweep leaves. */
    LaneRow culprit;    /* 0, or one more than the first constraint that failed; not 0 if idle */
    LaneRow candidates; /* how many are left in all */
    LaneRow pick;       /* the cheapest open cell in its low bits, or NO_PICK */

    uint32_t busy;
    const GuessCosts *costs;
    uint16_t *states; /* two vectors for each state of the largest automaton */
} Lanes;

void swarm_sweep_128(const Model *model, Lanes *lanes);

/* For x86-64 only. */
void swarm_sweep_avx2(const Model *model, Lanes *lanes);
void swarm_sweep_avx512(const Model *model, Lanes *lanes);

nonet_status swarm_count(const Model *model, const DigitSet *start, const SolverJob *job,
                         SolverResult *result);
