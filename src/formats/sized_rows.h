/* Gathers grids of other sizes than 9x9. One line cannot tell a row of 16 from a 4x4 puzzle, a word
 * or a damaged row of nine, so lines wait here, and go back to the reader if they make no grid. */
#pragma once

#include "formats/reading.h"

typedef struct {
    Records *records;

    /* It also gets a slice of NULL before each grid, to hand on whatever it holds back. */
    void (*give_back)(void *reader, Slice line, uint64_t number);
    void *reader;

    Text lines;   /* one after another */
    Text entries; /* what is known of each */
    int width;    /* of the rows among them, or 0 */
    int row_count;
} SizedRows;

/* False if the line is no part of such a grid. Any lines before it have then been dealt with. */
bool sized_rows_take(SizedRows *rows, Slice line, uint64_t number);

/* Input has gone quiet, but a grid that lacks rows may yet get them. */
void sized_rows_pause(SizedRows *rows);
void sized_rows_close(SizedRows *rows);
void sized_rows_free(SizedRows *rows);
