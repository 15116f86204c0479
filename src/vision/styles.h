/* Tells givens from a player's entries by how they look. No one look means "given" in every app, so
 * the digits of one picture are compared with each other. */
#pragma once

#include "grid/cells.h"
#include "vision/patch.h"

enum {
    FEWEST_GIVENS = 17,
    MOST_STYLES = 12
};

/* Lists sets of these cells that stand apart from the rest as givens might, likeliest first, and
 * returns how many. */
int styles_of_givens(const Look looks[CELL_COUNT], const int8_t digits[CELL_COUNT], Cells cells,
                     Cells styles[MOST_STYLES]);
