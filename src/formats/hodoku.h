/* HoDoKu's library line, which holds a whole position: ":0000:x:GRID:DELETED:::". */
#pragma once

#include "formats/reading.h"

bool hodoku_read(Reading *reading, Slice line);
void hodoku_write(Text *text, const Puzzle *puzzle, const char *note);

/* A candidate is its digit, row and column: "537". NO_CANDIDATE for anything else. */
Candidate hodoku_triple(Slice triple);

/* These end each field with its colon. The board is the grid and its deleted candidates. */
void hodoku_write_triples(Text *text, const Candidates *candidates);
void hodoku_write_board(Text *text, const Position *pos);
