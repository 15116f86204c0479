/* Sample puzzles, and ways to say what a text is to be read as. */
#pragma once

#include "tests/support/unit.h"

#include <nonet.h>

#include "formats/slice.h"

#define A "7" A_80
#define A_80 ".......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."
#define B "....21.3.8.6.....9.3.....4.17.9.65.....53....6...1......8........1..89.6...4....2"
#define A_SOLVED "765983421189254763234761589653412978921378654847596132416837295578129346392645817"
#define A_ZEROS "700000001009050000030000580600400970900000050040006000410030000000029006002005000"
#define B_SHORT "21030806000009030000040170906500000530000600010000008000000001008906000400002"

#define A_TOP "7.......1\n..9.5....\n.3....58.\n"
#define A_MIDDLE "6..4..97.\n9......5.\n.4...6...\n"
#define A_BOTTOM "41..3....\n....29..6\n..2..5...\n"
#define A_ROWS A_TOP A_MIDDLE A_BOTTOM
#define A_EIGHT_ROWS A_TOP A_MIDDLE "41..3....\n....29..6\n"
#define B_ROWS                                                                                     \
    "....21.3.\n8.6.....9\n.3.....4.\n17.9.65..\n...53....\n6...1....\n..8......\n..1..89.6\n"     \
    "...4....2\n"

/* A with its first row empty. */
#define C "...........9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."

#define NINE_TIMES(text) text text text text text text text text text

#define MARKS_AFTER_FIRST_ROW                                                                      \
    "1 8 9 2 5 4 7 6 3\n2 3 4 7 6 1 5 8 9\n6 5 3 4 1 2 9 7 8\n9 2 1 3 7 8 6 5 4\n"                 \
    "8 4 7 5 9 6 1 3 2\n4 1 6 8 3 7 2 9 5\n5 7 8 1 2 9 3 4 6\n3 9 2 6 4 5 8 1 7\n"

#define A_PLAYED                                                                                   \
    "7+6......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."

/* A line for each record: a puzzle's cells, with entries and eliminations if it has any. */
Text read_all(Slice input, const char *format, bool skim);

/* In the pattern, '~' stands for anything within a line. */
void expect_as(const char *format, const char *input, const char *pattern);
void expect(const char *input, const char *pattern);

/* Draws cells into a picture of a row, in which each 'o' is the next cell, as often as it fits. */
void expect_drawn(const char *cells, char blank, const char *picture, const char *pattern);

nonet_puzzle *parsed(const char *text);

/* Each runs the tests of one file, and returns how many failed. */
int test_grids(void);
int test_lines(void);
int test_links(void);
int test_writing(void);
