/* How cells, digits and houses are written. Each function returns its string by value, so a call
 * can stand as an argument: text_add(out, "in %s", house_words(house).chars). */
#pragma once

#include "grid/constraint.h"
#include "support/text.h"

typedef struct {
    char chars[8];
} ShortName;

typedef struct {
    char chars[512]; /* enough to list every cell */
} Name;

/* Notation. */
ShortName cell_name(Cell cell);                   /* r4c7 */
ShortName digit_name(Digit digit);                /* 5 */
ShortName house_name(House house);                /* r4, c7, b6 */
ShortName candidate_name(Candidate candidate);    /* 5r4c7 */
ShortName constraint_name(Constraint constraint); /* r4c7, 5r4 */
Name digits_name(Digits digits);                  /* 257 */
Name houses_name(Houses houses);                  /* r26c5 */
Name cells_name(Cells cells);                     /* r4c78,r56c1 */

/* 5r4c78,27r1c1. It can be too long for a Name. */
void write_candidates(Text *out, const Candidates *candidates);

/* Prose. A conjunction is "and" or "or". */
Name house_words(House house);                             /* row 4 */
Name houses_words(Houses houses);                          /* rows 2 and 6 and box 3 */
Name cells_words(Cells cells, const char *conjunction);    /* r4c7, r4c8 and r5c1 */
Name digits_words(Digits digits, const char *conjunction); /* 2, 5 or 7 */
Name constraint_words(Constraint constraint);              /* r4c7; the 5 in row 4 */
const char *number_word(int number);  /* "no", "one" ... "sixteen"; then "many" */
const char *article_for(Digit digit); /* "a", but "an" for 8 */

/* Each reads exactly what the matching function above writes, or returns -1. */
Cell cell_named(const char *name);
Digit digit_named(const char *name);
House house_named(const char *name);
Candidate candidate_named(const char *name);
Constraint constraint_named(const char *name);
