/* The pages of a puzzle book. */
#pragma once

#include <nonet.h>

#include "frame/output.h"

typedef struct {
    char cells[NONET_FORM_SIZE]; /* 81 givens, or 729 pencil marks */
    char solution[82];
    char level[16];
} BookPuzzle;

typedef struct {
    const char *title;    /* NULL for a book with no title page */
    double width, height; /* in points */
    int columns, rows;
    bool levels, answers;
    const BookPuzzle *puzzles;
    size_t count;
} Book;

void book_print(const Book *book, const Output *output);
