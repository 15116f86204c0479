/* The readers of the sites' links, and what they share. */
#pragma once

#include "formats/reading.h"

#define LINK_OPENERS " \t\"'<>()[]"

enum {
    SHORTEST_LINK_CODE = 20 /* a shorter word that starts like a site's code is just a word */
};

/* -1 if it is no numeral of the base. */
int link_numeral_value(char numeral, int base);

/* The rest of the link from a query parameter's value on; empty if it has no such parameter. */
Slice link_parameter(Slice link, const char *name_and_equals);

/* Up to where a query parameter, or the link itself, must end. */
Slice link_first_word(Slice text);

/* Each letter is a digit or blank, and up to five blanks after it. Returns the cells read, having
 * stepped past their letters. */
size_t link_unpack_cells(Draft *draft, Slice *letters);

/* Each returns true, as reading_refuse does. */
bool link_refuse_id(Reading *reading, const char *site);
bool link_refuse_damage(Reading *reading, const char *site);
bool link_refuse_count(Reading *reading, size_t count, const char *site);

/* ---- SudokuPad, f-puzzles and Sudoku Maker, which pack their JSON alike ---- */

bool link_read_fpuzzles(Reading *reading, Slice link);
bool link_read_sudoku_maker(Reading *reading, Slice link);
bool link_read_sudokupad(Reading *reading, Slice link);

/* Looks in a link to any site for what these two pack, by the way that it starts. */
bool link_read_packed_json(Reading *reading, Slice link);

/* What follows the site's address. False if it is no code of the site's. */
bool link_read_sudokupad_code(Reading *reading, Slice code);

/* ---- SudokuWiki: classic, X, windoku, colour, jigsaw, killer, and killer jigsaw ---- */

bool link_read_sudokuwiki(Reading *reading, Slice link);

/* What its links have as "bd", on its own. */
bool link_read_sudokuwiki_board(Reading *reading, Slice board);

/* Whether a word is such a board: packed, or a killer's colours and sums. */
bool link_is_sudokuwiki_board(Slice word);

/* ---- puzz.link, and the other sites that run its program ---- */

/* False if the link names no Sudoku. */
bool link_read_puzzlink(Reading *reading, Slice link);
