/* A grid of digits, drawn for a terminal. */
#pragma once

#include <nonet.h>

#include "frame/text.h"

/* Appends the cells within the borders of their regions. Givens are bold, and other digits
 * coloured. `solution` has the digits to show in place of the player's, and `alarming` marks cells
 * to show in red, or in brackets when there is no colour. Either may be NULL. */
void grid_draw(Text *out, const nonet_puzzle *puzzle, const char *solution, const bool *alarming,
               bool colour);

/* The same for 81 givens, with dots for blanks. */
void grid_draw_givens(Text *out, const char *cells, bool colour);
