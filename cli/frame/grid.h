/* A grid of digits, drawn for a terminal. */
#pragma once

#include <nonet.h>

#include "frame/text.h"

/* Appends thirteen lines. Givens are bold, and other digits coloured. `solution` is 81 digits to
 * show in place of the player's, and `alarming` marks cells to show in red, or in brackets when
 * there is no colour. Either may be NULL. */
void grid_draw(Text *out, const nonet_puzzle *puzzle, const char *solution, const bool alarming[81],
               bool colour);

/* The same for 81 givens, with dots for blanks. */
void grid_draw_givens(Text *out, const char *cells, bool colour);
