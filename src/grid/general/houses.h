/* The houses of a geometry. */
#pragma once

#include "grid/general/geometry.h"

/* Adds the rules' own houses, and those that follow from windows. A full set without repeats that
 * finds no room among them is left to its bonds, like any smaller one. */
void geometry_add_houses(Geometry *geometry);

Cells distinct_cells(const Rules *rules, const Distinct *distinct);

/* Whether exactly these cells are one of its houses. */
bool geometry_has_house(const Geometry *geometry, Cells cells);
