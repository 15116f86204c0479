/* Where a plane has thin lines, dark or light, within about ten degrees of level or upright, and
 * where they cross. */
#pragma once

#include "vision/image.h"

typedef enum {
    RULING_LEVEL,
    RULING_UPRIGHT
} Ruling;

typedef enum {
    SHADE_DARK = 1,
    SHADE_LIGHT = 2,
    SHADE_EITHER = SHADE_DARK | SHADE_LIGHT
} Shade;

/* A strength is how far a line stands out from both its sides, in quarters of a grey level. */
typedef struct {
    int width, height;
    uint8_t *lines[2];  /* for each Ruling */
    uint8_t *crossings; /* 0 but at the middle of a crossing */
} Rulings;

enum {
    FAINTEST_RULING = 4
};

/* False if memory runs out. */
bool rulings_of(const Plane *plane, Shade shade, Rulings *rulings);
void rulings_free(Rulings *rulings);

/* 0 outside the plane. */
int rulings_strength(const Rulings *rulings, Ruling ruling, Spot spot);

/* The crossing within `reach` of a spot that is best by strength and nearness, if there is one. */
bool rulings_crossing_near(const Rulings *rulings, Spot spot, float reach, Spot *crossing);
