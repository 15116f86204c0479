/* Cells that cannot be filled from a few digits. Their other candidates are the guardians, of which
 * one at least is true. */
#pragma once

#include "techniques/finder.h"

enum {
    MOST_PATTERN_CELLS = 12
};

typedef struct {
    Cell cells[MOST_PATTERN_CELLS]; /* in the order that the witness lists them */
    int size;
    Digits digits;
    Candidates guardians;
} Impossible;

void impossible_find_guardians(const Position *pos, Impossible *pattern);

/* A step with the pattern and its guardians, but no deduction yet. */
Step *impossible_begin_step(const Impossible *pattern, StepSink *sink);

/* The guardian rules that need no chain. */
Search impossible_conclude(const Position *pos, const Impossible *pattern, StepSink *sink);
