/* What steps of every technique claim: that candidates are true or false. */
#pragma once

#include "step/step.h"
#include "wording/language/messages.h"
#include "wording/names.h"

/* The step's deductions: "r1c1 is 4, r2c3 and r2c4 are not 5, and r9c9 is not 1 or 2". */
Phrases conclusion_of(const Speech *speech, const Step *step);

/* "r1c1=4, r2c34<>5", or "r1c1:=4;r2c3-=5;r2c4-=5" for Yet Another Sudoku. */
void write_outcome(Text *out, const Step *step, Notation notation);

/* A list that ends a sentence. A long one is set out an entry to a line. */
Phrases all_of(Phrases items);

/* "the 1 in r1c1", "the 5s in r2c3 and r4c4" ... */
Phrases candidate_phrases(const Speech *speech, Candidates candidates);

/* Truths or links: those that are cells, and the digits of the others in each house. */
typedef struct {
    Cells cells;
    Houses houses;
    Digits digits[HOUSE_COUNT];
} SetsByHouse;

SetsByHouse sets_by_house(const ConstraintList *sets);

/* "r1c1 and r1c2", "the 3 and 4 in rows 2 and 5" ... */
Phrases set_phrases(const Speech *speech, const ConstraintList *sets);

/* That one at least is true: "r1c1 or r1c5 is 3", or else "r1c1 is 3 or 4, or r1c5 is 5". */
Phrases say_one_holds(Speech *out, const Candidates *candidates);

/* "r1c1 or r1c2 is 5", and "r1c1 and r1c2 are not 5". */
Phrases say_claim(Speech *out, Cells cells, Digit digit, bool holds);

/* "r4c5 has no candidate left", or "row 9 has no place left for a 3". */
Phrases say_truth_emptied(Speech *out, Constraint truth);

/* For the if-then notation, which is English in every language. */
void write_clause(Text *out, const char *before, Phrases clause);
