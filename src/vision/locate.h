/* Finds the grids in a picture, whatever their size and slant. */
#pragma once

#include "vision/mesh.h"

enum {
    SMALLEST_SIDE = 9 * NARROWEST_CELL, /* of a picture that can hold a grid */
    MOST_SCALES = 8,
    MOST_GRIDS = 4,
    SWEEP_COUNT = 7
};

/* Grey copies of a picture, each two thirds as wide as the last. */
typedef struct {
    Plane planes[MOST_SCALES];
    int count;
} Pyramid;

/* Each is in a place of its own, and the likeliest to be meant comes first. */
typedef struct {
    Mesh meshes[MOST_GRIDS];
    int count;
} Grids;

/* False if memory runs out. The pyramid is to be freed either way. */
bool pyramid_of(const Image *image, Pyramid *pyramid);
void pyramid_free(Pyramid *pyramid);

/* Adds the grids whose lines have one shade and about one slant. The sweeps go from the commonest
 * kind, and with the four quarter turns cover all angles. False if memory runs out. */
bool locate_grids(const Pyramid *pyramid, int sweep, Grids *grids);
