/* Brute force for any size and rules. Up to 9x9 it is the swarm, and above that the learner. */
#pragma once

#include "search/variant/job.h"

/* It serves any number of searches under its rules, which must outlive it. */
typedef struct Solver Solver;

/* NULL when memory runs out. */
Solver *solver_new(const Rules *rules);
void solver_free(Solver *solver);

/* `start` has the digits that each cell may take. */
nonet_status solver_count(Solver *solver, const DigitSet *start, const SolverJob *job,
                          SolverResult *result);

/* The same, with a solver of its own. */
nonet_status count_under_rules(const Rules *rules, const DigitSet *start, const SolverJob *job,
                               SolverResult *result);

/* Fills `possible` with each digit that some solution has in each cell; after giving up, with those
 * found so far. Of the job, the limit on guesses and the monitor count. The result counts the
 * solutions that it met, which is 0 or 1 only if there are no more. */
nonet_status solver_true_candidates(Solver *solver, const DigitSet *start, const SolverJob *job,
                                    DigitSet *possible, SolverResult *result);

nonet_verdict solver_verdict(const SolverJob *job, const SolverResult *result);
