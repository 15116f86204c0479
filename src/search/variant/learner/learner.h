/* A search that learns from its conflicts, for grids on which plain backtracking loses its way. */
#pragma once

#include "search/variant/job.h"

typedef struct Learner Learner;

/* NULL when memory runs out. */
Learner *learner_new(const Rules *rules);
void learner_free(Learner *learner);

/* It adds to the result's counts. */
nonet_status learner_count(Learner *learner, const DigitSet *start, const SolverJob *job,
                           SolverResult *result);
