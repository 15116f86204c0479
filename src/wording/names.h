/* How cells, digits and houses are written, in notation and in every language. Each function
 * returns its string by value, so a call can stand as an argument: text_add(out, "in %s",
 * house_name(house).chars). */
#pragma once

#include "step/witness.h"
#include "support/text.h"

/* A technique that has no form of its own in some notation is written in forum style. */
typedef enum {
    NOTATION_FORUM, /* Eureka, for chains */
    NOTATION_YAS,   /* Yet Another Sudoku */
    NOTATION_NICE_LOOP,
    NOTATION_BERTHIER,
    NOTATION_IF_THEN,
    NOTATION_BARKER, /* truths, links and rank; the same for every technique */
    NOTATION_COUNT
} Notation;

typedef struct {
    char chars[12];
} ShortName;

typedef struct {
    char chars[LARGE_BUILD ? 4096 : 512]; /* enough to list every cell */
} Name;

ShortName cell_name(Cell cell);                   /* r4c7 */
ShortName digit_name(Digit digit);                /* 5 */
ShortName house_name(House house);                /* r4, c7, b6; and d1, g3, x2, h5 */
ShortName candidate_name(Candidate candidate);    /* 5r4c7 */
ShortName constraint_name(Constraint constraint); /* r4c7, 5r4 */
ShortName item_name(ItemKind kind, int item);     /* any of those, or a number */

/* Where numbers go above nine, commas part them: 2,5,12 and r(2,6)c5. */
Name digits_name(Digits digits); /* 257 */
Name houses_name(Houses houses); /* r26c5 */
Name cells_name(Cells cells);    /* r4c78,r56c1 */

/* 5r4c78,27r1c1. It can be too long for a Name. */
void write_candidates(Text *out, const Candidates *candidates);

/* As printf, for notation: notate(out, "({digits}){cell}", digits, cell) writes "(37)r4c5". A
 * placeholder names the type of the next argument: {candidate}, {cell}, {house}, {digit},
 * {constraint}, {number}, {digits}, or {} for a string. Other braces are text.
 * Sets of cells and houses go by name, since va_arg misreads such wide types in WebAssembly.
 */
void notate(Text *out, const char *format, ...);

/* Appends strings one after another. */
#define SAY(out, ...) say_all(out, (const char *const[]){__VA_ARGS__, NULL})
void say_all(Text *out, const char *const *strings);

typedef enum {
    KIND_ROW,
    KIND_COLUMN,
    KIND_BOX,
    KIND_DIAGONAL,
    KIND_GROUP,
    KIND_EXTRA_REGION,
    KIND_HIDDEN_WINDOW,
    HOUSE_KIND_COUNT
} HouseKind;

HouseKind house_kind(House house);

/* Each reads exactly what the matching function above writes, or returns -1. A general build
 * reads all that it has room for, which may be more than the grid has. */
Cell cell_named(const char *name);
Digit digit_named(const char *name);
House house_named(const char *name);
Candidate candidate_named(const char *name);
Constraint constraint_named(const char *name);
