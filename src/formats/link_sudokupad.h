/* The links of SudokuPad, f-puzzles and Sudoku Maker, which pack their JSON alike. */
#pragma once

#include "formats/reading.h"

bool link_read_fpuzzles(Reading *reading, Slice link);
bool link_read_sudoku_maker(Reading *reading, Slice link);
bool link_read_sudokupad(Reading *reading, Slice link);

/* Looks in a link to any site for what these two pack, by the way that it starts. */
bool link_read_packed_json(Reading *reading, Slice link);

/* What follows the site's address. False if it is no code of the site's. */
bool link_read_sudokupad_code(Reading *reading, Slice code);
