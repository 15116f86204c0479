/* The symmetries that a pattern of givens can have. Each parts the cells into orbits, which are
 * given or blank as a whole. */
#pragma once

#include "grid/cells.h"

typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_ROTATE180,
    SYMMETRY_ROTATE90,
    SYMMETRY_HORIZONTAL, /* the mirror lies along row 5 */
    SYMMETRY_VERTICAL,   /* along column 5 */
    SYMMETRY_DIAGONAL,   /* from r1c1 to r9c9 */
    SYMMETRY_ANTIDIAGONAL,
    SYMMETRY_BOTH_AXES,
    SYMMETRY_BOTH_DIAGONALS,
    SYMMETRY_DIHEDRAL,
    SYMMETRY_COUNT
} Symmetry;

typedef struct {
    int count;
    Cells each[CELL_COUNT]; /* in the order of their first cells */
} Orbits;

const char *symmetry_name(Symmetry symmetry);

/* False for an unknown name. */
bool symmetry_named(const char *name, Symmetry *symmetry);

enum {
    MAX_ORBIT = 8
};

/* A cell of a grid of any size, and then its other images. Returns how many that makes. */
int symmetry_images(Symmetry symmetry, int size, int cell, uint16_t images[MAX_ORBIT]);

/* The same in a classic grid. */
Cells symmetry_orbit(Symmetry symmetry, Cell cell);
void symmetry_orbits(Symmetry symmetry, Orbits *orbits);

/* Whether the cells are made of whole orbits. */
bool symmetry_holds(Symmetry symmetry, Cells cells);
