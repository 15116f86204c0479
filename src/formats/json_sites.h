/* The JSON of f-puzzles, SudokuPad and sudoku.coach. These sites are made for variants, so a key
 * that is not known to be harmless counts as an extra rule. */
#pragma once

#include "formats/document.h"

/* Where any other program's record has its puzzle. */
#define PUZZLE_KEYS "puzzle quiz quizzes question problem"
#define BOARD_KEYS "board grid sudoku givens"

/* False if the object is none of theirs. */
bool json_sites_read(Reading *reading, const Node *root);

/* Gives the reading a warning if the object states rules in words, other than the classic ones. */
void json_sites_warn_of_rules(Reading *reading, const Node *object);
