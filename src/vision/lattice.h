/* Evenly spaced crossings, gathered outward from one cell. Each is sought where its neighbours say
 * that it should be, so the lattice follows perspective and bent paper. */
#pragma once

#include "vision/rulings.h"

enum {
    LATTICE_SIDE = 21, /* room for a grid that has the first cell anywhere in it, and then some */
    LATTICE_NODES = LATTICE_SIDE * LATTICE_SIDE,
    NARROWEST_CELL = 12,
    WIDEST_CELL = 44
};

/* Node number row * LATTICE_SIDE + column. */
typedef struct {
    Spot spots[LATTICE_NODES];
    bool found[LATTICE_NODES];
    int16_t nodes[LATTICE_NODES]; /* those found */
    int count;
} Lattice;

/* False unless the crossing is the upper left corner of a cell. */
bool lattice_grow(const Rulings *rulings, Spot crossing, Lattice *lattice);

void lattice_add(Lattice *lattice, int node, Spot spot);

/* How many nodes are found within so many rows and columns of one. */
int lattice_found_around(const Lattice *lattice, int node, int reach);

/* Where the other nodes put this one, and how wide they make its cells. They must not all be in
 * one line. */
Spot lattice_expects(const Lattice *lattice, int node, float *cell_width);
