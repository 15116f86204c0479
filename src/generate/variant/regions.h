/* A jigsaw's regions. They change by trading cells, so each keeps its size and stays in one piece.
 */
#pragma once

#include "generate/variant/sheet.h"

/* Boxes, or for a prime size the nearest thing: bands of rows, each cut into as many regions. */
void regions_start(Sheet *sheet);

/* With `keep_solution` only cells with one digit are traded, so the grid stays valid. */
void regions_bend(Sheet *sheet, bool keep_solution);
