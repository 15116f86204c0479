/* One line of a grid that is written row by row: cells or pencil marks, a border, or words. */
#pragma once

#include "formats/row_cells.h"

typedef enum {
    ROW_WORDS,
    ROW_BORDER,
    ROW_CELLS,
    ROW_GARBLED /* some cells among other things: a damaged row if a grid needs it, else words */
} RowKind;

enum {
    NO_LABEL = -1
};

/* One row cannot tell a label from a cell too many, nor the typist's own mark from a slip. So it is
 * read both strictly and loosely, and the loose reading counts if the whole grid bears it out. */
typedef struct {
    uint64_t line;
    RowCells strict, loose; /* the loose one has a width of 9, or else 0 */
    int label;              /* as a number, with A for 1 */
    TypedMarks marks;
    int32_t number; /* what the line is as a number, or -1 */
    bool barred;    /* it has '|' */
    bool doubtful;  /* all blanks, of a kind that also makes borders and spacing */
    bool garbled;
    bool in_star_frame; /* as Simple Sudoku draws */
} GridRow;

RowKind grid_row_read(GridRow *row, Slice line);

/* "1 2 3 4 5 6 7 8 9", or the same from 0. */
bool grid_row_could_label_columns(const GridRow *row);

/* Makes the loose readings the strict ones, if the nine rows agree on their marks and their labels
 * are in order. */
void grid_rows_loosen(GridRow rows[DIGIT_COUNT]);
