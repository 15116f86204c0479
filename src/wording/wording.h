/* Steps in words and in notation. The position is the one before the step. */
#pragma once

#include "step/step.h"
#include "wording/names.h"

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

/* Both are given only steps that the checker accepts, and write no line break. */
typedef struct {
    /* Whole sentences that teach why the step holds, ending with its conclusion. */
    void (*sentence)(Text *out, const Position *pos, const Step *step);

    /* The pattern alone. The title goes before it and the outcome after. */
    void (*pattern)(Text *out, const Position *pos, const Step *step, Notation notation);
} Wording;

#define TECHNIQUE(constant, finder, checker, wording, ...) extern const Wording wording;
#include "step/catalogue.def"

/* Appends strings one after another. */
#define SAY(out, ...) say_all(out, (const char *const[]){__VA_ARGS__, NULL})
void say_all(Text *out, const char *const *strings);

/* What goes before the entry of a list at this index, from 0: nothing, a comma or "and". */
const char *list_joint(int index, int count);

/* "r4c7, the 5 in row 4 and the 6 in box 1" */
void say_constraints(Text *out, const ConstraintList *constraints);

/* That one at least is true: "r1c1 or r1c5 is 3", or else "r1c1 is 3 or 4, or r1c5 is 5". */
void say_one_holds(Text *out, const Candidates *candidates);

/* "r4c5 has no candidate left", or "row 9 has no place left for a 3". */
void say_truth_emptied(Text *out, Constraint truth);

/* The end of the last sentence: "r1c1 is 4, r2c3 and r2c4 are not 5, and r9c9 is not 1 or 2." */
void say_conclusion(Text *out, const Step *step);

/* "r1c1=4, r2c34<>5", or "r1c1:=4;r2c3-=5;r2c4-=5" for Yet Another Sudoku. */
void write_outcome(Text *out, const Step *step, Notation notation);

void write_title(Text *out, const Step *step);
void write_sentence(Text *out, const Position *pos, const Step *step);
void write_notation(Text *out, const Position *pos, const Step *step, Notation notation);

/* Where a player should look, without the result. */
void write_where(Text *out, const Position *pos, const Step *step);
