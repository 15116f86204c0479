/* The nine cells of a row: packed, spaced, in fields or in a frame, as digits or pencil marks. */
#pragma once

#include "formats/typing.h"

/* The ways to write a blank. */
enum {
    BLANK_DOT = 1,
    BLANK_ZERO = 2,
    BLANK_X = 4,
    BLANK_DASH = 8,
    BLANK_STAR = 16,
    BLANK_UNDERSCORE = 32,
    BLANK_SPACE = 64,
    BLANK_EMPTY_FIELD = 128,
    BLANK_OWN_MARK = 256
};

typedef struct {
    int width;                 /* how many cells; the rest describes the first nine */
    Digits cells[DIGIT_COUNT]; /* none for a blank */
    unsigned several;          /* the columns written with more than one digit */
    unsigned entered;          /* the columns written as "u5" */
    unsigned blanks;           /* the ways used */
} RowCells;

/* Takes a plain line and a row of zeros, which it leaves so unless there are just nine cells. */
bool row_cells_read(RowCells *row, Slice line);
