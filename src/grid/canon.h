/* Canonical forms: among all the images of a grid under the symmetries, the one that reads lowest,
 * with blanks first (its "minlex" form). Two grids are isomorphic when their forms are equal. */
#pragma once

#include "grid/transform.h"

typedef struct {
    Transform transform; /* takes the grid to its form */

    /* How many of the 3,359,232 ways to move the cells give the same grid, after some renaming of
     * digits. At least 1. */
    uint32_t automorphisms;
} Canon;

/* Any givens, with NO_DIGIT for a blank. They may conflict. */
Canon canon_of_givens(const int8_t givens[CELL_COUNT]);

/* The digits that each cell allows. A cell that allows all nine is a blank; the others compare as
 * binary numbers whose lowest bit is digit 1. For blanks and single digits this is the order of
 * canon_of_givens, at about a thousand times the cost. */
Canon canon_of_marks(const Digits marks[CELL_COUNT]);
