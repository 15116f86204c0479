/* SudokuPad's own object. It describes a picture, in which only the givens, the regions, the cages
 * and some metadata have a meaning. */
#pragma once

#include "formats/document.h"

/* The root must have a list of rows as its cells. */
void sudokupad_read(Reading *reading, const Node *root);
