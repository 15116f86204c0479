/* A puzzle as a format states it. It is far cheaper to fill in than a Puzzle, which matters as one
 * thread does all the reading. */
#pragma once

#include "formats/slice.h"
#include "grid/puzzle.h"

#define BLANK_SYMBOLS ".0_*xX-"
#define CELL_SYMBOLS "123456789" BLANK_SYMBOLS
#define NUMERALS "0123456789"

enum {
    FEWEST_GIVENS = 17 /* of a puzzle with one solution */
};

typedef struct {
    nonet_basis basis;
    bool has_entries, has_marks;
    char givens[CELL_COUNT]; /* '1' to '9', or '.' */

    /* A draft that has neither entries nor marks is stored without the rest. */
    char entries[CELL_COUNT];
    Digits struck[CELL_COUNT]; /* the digits missing from a cell's pencil marks */
} Draft;

void draft_clear(Draft *draft);

/* A game whose moves are being replayed, which unlike a draft can take things back. It starts as
 * {0}, and anything but '1' to '9' is an empty cell. */
typedef struct {
    char givens[CELL_COUNT], entries[CELL_COUNT];
    Digits notes[CELL_COUNT];
} Game;

/* The number, or 0 for none, replaces the cell's entry and notes. */
void game_enter(Game *game, Cell cell, int number);
void draft_from_game(Draft *draft, const Game *game);

/* Pencil marks whose solved cells stand in for the givens. A cell with none keeps all nine. */
void draft_from_pencil_marks(Draft *draft, const Digits marks[CELL_COUNT]);

/* From 81 cell symbols, or from 729 with digit k in place k of its nine. */
void draft_from_cells(Draft *draft, const char *cells);
void draft_from_sukaku(Draft *draft, const char *marks);

/* Reads 81 cells in which '+' comes before each entry, and spaces are skipped. Returns how many
 * cells there are, or -1 if there is anything else. */
int draft_from_played_cells(Draft *draft, Slice cells);
void draft_write_played_cells(Text *text, const Position *pos);

/* Each takes '1' to '9', and ignores any other character. A given stays a given. */
void draft_give(Draft *draft, Cell cell, char digit);
void draft_enter(Draft *draft, Cell cell, char digit);

/* A player's notes. A cell with none keeps all its candidates. */
void draft_note(Draft *draft, Cell cell, Digits notes);
void draft_strike(Draft *draft, Cell cell, Digits digits);

/* The cell's given or entry, or '.'. */
char draft_digit(const Draft *draft, Cell cell);

/* Whether 81 characters are a grid that obeys the rules and holds these givens. */
bool draft_is_solved_by(const char givens[CELL_COUNT], const char *solution);

Puzzle draft_puzzle(const Draft *draft);

/* As nonet_reader_cells. */
void draft_definition(const Draft *draft, char cells[CANDIDATE_COUNT + 1]);

/* The cell at a row and a column that are written as numbers from 0. False if there is none. */
bool draft_cell_named(Slice row, Slice column, Cell *cell);

/* The set of the digits that occur in a text. */
Digits draft_digits_of(Slice text);
void draft_write_digits(Text *text, Digits digits);
