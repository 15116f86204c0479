/* Taking givens from a variant for as long as techniques up to some level still solve it. */
#pragma once

#include "generate/symmetry.h"
#include "grade/variant.h"
#include "search/variant/solver.h"

typedef struct {
    uint16_t cells[MAX_ORBIT];
    int count;
} Orbit;

typedef struct {
    Variant *variant;
    Orbit orbits[MAX_GRID_CELLS]; /* in the order in which they are tried */
    int orbit_count;
    int givens_to_spare;    /* no more than this many are taken */
    int64_t givens_to_keep; /* it stops once more than this many must stay */

    Level ceiling; /* for LEVEL_EXTREME, one solution is all that it asks */
    Level floor;
    bool reached_floor;  /* some removal took that level or more to undo */
    bool stops_at_floor; /* from then on it tries only easy techniques, to save time */

    Solver *solver;   /* to reject a removal without trying every technique; or NULL */
    uint64_t guesses; /* after which the solver keeps a given untested */
    uint64_t guesses_made, most_guesses; /* in all tests; the most ends it with NONET_ERROR_LIMIT */
    Workspace *work;
} Digging;

void IN_GENERAL_BUILDS(dig_variant, Digging *digging);
