/* The sets of open cells in each house that hold one or two digits more than they have cells.
 * Of a house with more than nine open cells, only the eight with the fewest candidates count. */
#pragma once

#include "techniques/workspace.h"

typedef struct {
    Members members; /* by index in the house */
    Digits digits;
} SpareSet;

/* Those with one digit to spare come first. */
typedef struct {
    const SpareSet *each;
    int with_one, count;
} SpareSets;

/* An entry for each house, shared at a position. On NULL, return SEARCH_STOP. */
const SpareSets *spare_sets(const Position *pos, Workspace *work);
