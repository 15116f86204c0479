/* Cells that cannot be filled from a few digits. Their other candidates are the guardians, of which
 * one at least is true. */
#pragma once

#include "techniques/finder.h"

enum {
    MOST_PATTERN_CELLS = 12
};

/* Some guardian is true, so a candidate is false if every guardian leads to its removal, or if it
 * would leave no guardian. */
typedef enum {
    BY_RULES,          /* the guardian rules that need no chain */
    BY_FORCING_CHAINS, /* whatever every guardian's chain rules out */
    BY_WHIPS           /* each target whose chain fails only because some guardian must be true */
} Method;

typedef struct {
    const Position *pos;
    StepSink *sink;
    Method method;
    int most_rounds; /* of inference in a chain */

    Cell cells[MOST_PATTERN_CELLS]; /* in the order that the witness lists them */
    int size;
    Digits digits;
    Candidates guardians;
} Impossible;

/* Finds the pattern's guardians, and submits what follows from them by its method. */
void impossible_conclude(Impossible *pattern);
