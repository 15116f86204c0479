/* What the readers of both regression formats share. */
#pragma once

#include "formats/slice.h"
#include "path/regress.h"

enum {
    MAX_LABEL = 63
};

/* A case as its line gives it. */
typedef struct {
    Case test;
    char label[MAX_LABEL + 1]; /* the line's own code or name for the technique */
    bool skipped;              /* it records a random move, which nothing can be held to */
} CaseLine;

/* Takes off what precedes the next separator, or all that is left, and trims it. */
Slice field_take(Slice *rest, char separator);

/* Adds the techniques of a list, as techniques_select reads it. False if it has an unknown name. */
bool field_select_techniques(Slice list, TechniqueSet *set);

/* Copies the label. False if it is too long to be one. */
bool case_line_label(CaseLine *line, Slice label);

/* Writes `before 'field'`, with the field cut short and made printable, and returns false. */
bool field_complain(Text *problem, const char *before, Slice field);

/* Reads 81 cells, with a + before each digit that is not a given. Blanks are ., 0 or -. */
bool field_read_grid(Slice grid, const char *what, Position *pos, Text *problem);
