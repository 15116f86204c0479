/* Where a mutation strikes, and what it puts there. */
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

/* One of so many sites. Once they have all had a turn it starts again, or gives -1. */
int any_site(const Turn *turn, int count);
int new_site(const Turn *turn, int count);

/* The candidates of the step's truths and cells, whether or not the position still has them. */
Candidates draft_surroundings(const Draft *draft);

/* NO_CANDIDATE for the empty set. */
Candidate nth_candidate(const Candidates *set, int nth);

/* Any candidate at all, for the empty set. */
Candidate random_member(const Candidates *set, Random *random);

/* A value for a field, mostly one that lies in the step or beside it. */
int tempting_value(const Draft *draft, Field field, Random *random);
int other_value(const Draft *draft, DraftEntry entry, Random *random);
