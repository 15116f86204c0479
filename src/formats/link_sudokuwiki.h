/* SudokuWiki's links: classic, X, windoku, colour, jigsaw, killer, and killer jigsaw. */
#pragma once

#include "formats/reading.h"

bool link_read_sudokuwiki(Reading *reading, Slice link);

/* What its links have as "bd", on its own. */
bool link_read_sudokuwiki_board(Reading *reading, Slice board);

/* Whether a word is such a board: packed, or a killer's colours and sums. */
bool link_is_sudokuwiki_board(Slice word);
