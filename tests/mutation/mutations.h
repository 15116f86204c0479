/* The ways to damage a draft. */
#pragma once

#include "support/random.h"
#include "tests/mutation/draft.h"

/* A mutation's turns go through its sites in order, from a random start, so that enough turns
 * reach them all. */
typedef struct {
    Field field;
    int number, start;
    Random *random;
} Turn;

/* False if this turn has nothing left to change. */
typedef bool Mutator(Draft *draft, const Turn *turn);

typedef struct {
    const char *name;
    Mutator *apply;
    unsigned fields; /* a bit for each that it applies to */
} Mutation;

/* Each ends with a row that has no name. */
extern const Mutation step_mutations[], position_mutations[];

/* The rest is shared by the two. */

#define FIELD(name) (1U << FIELD_##name)

/* One of so many sites. Once they have all had a turn it starts again, or gives -1. */
int any_site(const Turn *turn, int count);
int new_site(const Turn *turn, int count);

/* The candidates of the step's truths and cells, whether or not the position still has them. */
Candidates draft_surroundings(const Draft *draft);

/* NO_CANDIDATE for the empty set. */
Candidate nth_candidate(const Candidates *set, int nth);
