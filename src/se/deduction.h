/* One step of Sudoku Explainer's path, and what it is worth. */
#pragma once

#include "grid/candidates.h"

/* Sudoku Explainer adds tenths as doubles, and some sums fall just short of the same figure reached
 * another way, which decides comparisons. So a value counts twentieths, and an odd one falls short
 * of the tenth above it. */
typedef int Value;

static inline Value value_of(int tenths)
{
    return 2 * tenths;
}

static inline Value value_short_of(int tenths)
{
    return 2 * tenths - 1;
}

static inline int value_tenths(Value value)
{
    return (value + 1) / 2;
}

typedef struct {
    Candidates removed;  /* set only where there is no placement */
    Candidate placement; /* or NO_CANDIDATE */
    Value value;
    int size; /* a chain's number of nodes, else 0 */
    const char *name;
} Deduction;

/* Both return true, for a rule to pass on. */
static inline bool deduce_placement(Deduction *found, const char *name, Value value,
                                    Candidate placement)
{
    found->placement = placement;
    found->value = value;
    found->size = 0;
    found->name = name;
    return true;
}

static inline bool deduce_removal(Deduction *found, const char *name, Value value,
                                  const Candidates *removed)
{
    found->removed = *removed;
    return deduce_placement(found, name, value, NO_CANDIDATE);
}
