/* A book, the gathering of its puzzles, and the ways to print it. */
#pragma once

#include "frame/output.h"
#include "print/paper_size.h"
#include "print/shelf.h"
#include "print/type.h"

typedef struct {
    const Plan *plan;
    Shelf *shelf;
    PaperSize size;
    Type *type, *digits;    /* NULL if no PDF is wanted */
    nonet_picture *picture; /* in black and white, without labels */
} Book;

/* Classic puzzles on loose sheets, for an office printer. */
void print_sheets(const Book *book, const Output *output);

/* The inside of a bound book. It numbers the pages in the shelf's entries. */
void print_interior(const Book *book, const Output *output);

/* A picture of each puzzle and of each solution, and a table of them. The type is an extension. */
void print_files(const Book *book, const char *folder, const char *type);

/* Fills a shelf from lists and requests, on all cores. False if a list has a puzzle that no book
 * can, each of which has been named. Notes must be such as `type` can set, unless it is NULL. */
bool gather(Shelf *shelf, const Plan *plan, Type *type);
