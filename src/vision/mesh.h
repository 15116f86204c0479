/* A grid as it lies in the picture: the corners of all its cells. */
#pragma once

#include "vision/lattice.h"

enum {
    MESH_SIDE = 10
};

typedef struct {
    Spot corners[MESH_SIDE][MESH_SIDE]; /* by row, then column */
    float support;                      /* the share of the cells' sides that have a line */
} Mesh;

/* The nine by nine cells of a lattice that its lines bear out best. False if it is too small for
 * that, or goes on well beyond them, as a crossword or a larger Sudoku does. */
bool mesh_in_lattice(const Rulings *rulings, const Lattice *lattice, Mesh *mesh);

/* A spot of a cell, which goes from 0 to 1 each way. */
Spot mesh_spot(const Mesh *mesh, int cell, Spot within);

/* The mean length of a cell's side. */
float mesh_cell_width(const Mesh *mesh);

/* The same grid, with the upper right corner as the upper left. */
Mesh mesh_turned(const Mesh *mesh);

/* A mesh is found in a shrunk copy of the picture, and so is only roughly on its lines. This moves
 * each corner to the middle of its lines in the picture itself. */
Mesh mesh_polished(const Image *image, const Mesh *mesh);
