/* Sudoku Maker's constraints, each of which holds all the clues of one kind. */
#pragma once

#include "formats/setup_nodes.h"

/* False if Nonet has no rule for that type, or for its settings. */
bool sudoku_maker_read_clues(Setup *setup, int type, const Node *constraint);
