/* The ways to damage a draft. */
#pragma once

#include "tests/mutation/choices.h"

/* False if this turn has nothing left to change. */
typedef bool Mutator(Draft *draft, const Turn *turn);

typedef struct {
    const char *name;
    Mutator *apply;
    unsigned fields; /* a bit for each that it applies to */
} Mutation;

/* Each ends with a row that has no name. */
extern const Mutation step_mutations[], position_mutations[];

#define FIELD(name) (1U << FIELD_##name)
