/* A cell cut out of the picture, as the network was trained to see it (scripts/photo_model). */
#pragma once

#include "vision/mesh.h"

enum {
    PATCH_SIDE = 32,
    PATCH_PIXELS = PATCH_SIDE * PATCH_SIDE
};

/* How a cell is printed. */
typedef struct {
    Colour paper, ink;
    float stroke; /* the width of its ink's strokes, in pixels of the patch */
} Look;

/* Background and polarity are judged cell by cell, for the sake of shadows and highlights. */
typedef struct {
    float ink[PATCH_PIXELS]; /* in grey levels above the background */
    float contrast;
    Look look;
} Patch;

void patch_cut(const Image *image, const Mesh *mesh, int cell, Patch *patch);

/* The contrast of the picture's digits. */
float patches_contrast(const Patch patches[81]);

/* The network's input: the patch after some turns as by mesh_turned, and moved by some pixels. Ink
 * is about 1, unless it is far fainter than the picture's digits. */
void patch_view(const Patch *patch, float typical_contrast, int turns, int right, int down,
                float view[PATCH_PIXELS]);
