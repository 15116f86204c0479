/* One line of a grid that is written row by row: cells or pencil marks, a border, or words. */
#pragma once

#include "formats/draft.h"

/* The ways to write a blank. */
enum {
    BLANK_DOT = 1,
    BLANK_ZERO = 2,
    BLANK_X = 4,
    BLANK_DASH = 8,
    BLANK_STAR = 16,
    BLANK_UNDERSCORE = 32,
    BLANK_SPACE = 64,
    BLANK_EMPTY_FIELD = 128
};

typedef enum {
    ROW_WORDS,
    ROW_BORDER,
    ROW_CELLS,
    ROW_GARBLED /* some cells among other things: a damaged row if a grid needs it, else words */
} RowKind;

typedef struct {
    uint64_t line;
    int width;                 /* how many cells; the rest describes the first nine */
    Digits cells[DIGIT_COUNT]; /* none for a blank */
    unsigned several;          /* the columns written with more than one digit */
    unsigned entered;          /* the columns written as "u5" */
    unsigned blanks;           /* the ways used */
    int32_t number;            /* what the line is as a number, or -1 */
    bool barred;               /* it has '|' */
    bool doubtful;             /* all blanks, of a kind that also makes borders and spacing */
    bool garbled;
    bool in_star_frame; /* as Simple Sudoku draws */
} GridRow;

RowKind grid_row_read(GridRow *row, Slice line);
