/* The object in a Sudoku Maker link. */
#pragma once

#include "formats/document.h"

/* False if the root is not one. */
bool sudoku_maker_read(Reading *reading, const Node *root);
