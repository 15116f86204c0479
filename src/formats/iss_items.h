/* The items of an Interactive Sudoku Solver string that are clues on cells. */
#pragma once

#include "formats/setup.h"

/* A name such as R1Cg, in which each coordinate is one character. -1 if it is refused. */
int iss_cell(Setup *setup, Slice type, Slice name);

/* False for a type or an argument that Nonet has no rule for. */
bool iss_read_clue(Setup *setup, Slice type, Slice arguments);
