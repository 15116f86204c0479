/* KSudoku's saved game: its rules, its givens, and the moves that led to the position. */
#pragma once

#include "formats/document.h"

void ksudoku_read_game(Reading *reading, const Node *element);
