/* What the cells of a grid look like, before the rules have any say. */
#pragma once

#include "grid/cells.h"
#include "vision/network.h"

/* All of it is the right way up. */
typedef struct {
    Mesh mesh;
    Sight sights[CELL_COUNT];
    Look looks[CELL_COUNT];
} Survey;

/* False if memory runs out. */
bool survey_grid(const Image *image, const Mesh *mesh, Survey *survey);

/* The likeliest digit, from 1 to 9, or SIGHT_BLANK. */
int sight_best(const Sight *sight);
