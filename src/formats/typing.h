/* Cells as people type them: in any keyboard's characters, with a mark of their own for blanks, and
 * another between rows, boxes or cells. */
#pragma once

#include "formats/draft.h"

#define BRACKETS "()[]{}"
#define BORDER_SYMBOLS " \t|-+*.:'=_~,`/\\#^"

enum {
    LONGEST_TYPED = 2048 /* characters */
};

/* A byte for each character: its ASCII twin if it has one, and otherwise a byte above 127 that
 * serves only to tell one mark from another. */
typedef struct {
    char chars[LONGEST_TYPED];
    size_t length;
} TypedText;

/* False if the text is too long. */
bool typing_make_plain(TypedText *plain, Slice text);

/* The one character, besides digits and punctuation, that a plain text has. 0 if it has none or
 * several, or if it is a usual blank. */
char typing_blank_mark(Slice plain);

typedef struct {
    char blank, separator; /* 0 for the usual blanks, and for no separator */
} TypedMarks;

/* Finds exactly `count` cells in a plain text, whose spaces do not count. A separator must come at
 * even steps and nowhere else. The typist's own blanks come out as dots. */
bool typing_find_cells(Slice plain, size_t count, char *cells, TypedMarks *marks);
