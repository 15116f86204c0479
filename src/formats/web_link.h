/* The links in which Sudoku sites share a puzzle. Nothing is ever fetched. Where a link packs JSON,
 * the reading carries that as its payload, for the front end to parse. */
#pragma once

#include "formats/reading.h"

/* Whether the line starts with a web address, which is not to be searched for cells. */
bool web_link_leads(Slice line);

/* Whether the line starts with the address of something on a site, and not of a file or an
 * article. */
bool web_link_may_be_id(Slice line);

bool web_link_read(Reading *reading, Slice line);

void web_link_write_sudokuwiki(Text *text, const Puzzle *puzzle);
void web_link_write_exchange(Text *text, const Puzzle *puzzle);
void web_link_write_fpuzzles(Text *text, const Puzzle *puzzle, const char *title);
void web_link_write_sudokupad(Text *text, const Puzzle *puzzle, const char *title);
void web_link_write_coach(Text *text, const Puzzle *puzzle);

/* The numerals of bases up to 36, in which several sites write. */
#define BASE_36 "0123456789abcdefghijklmnopqrstuvwxyz"

/* SudokuWiki's S9B form: a number above these is an entry, or else a set of pencil marks. */
enum {
    S9B_ENTRY_BASE = 9,
    S9B_MARKS_BASE = 18
};
