/* Forks: one of some candidates is true, and a chain from each leads to the same deduction. Read
 * backwards, denying the deduction removes them all, so one trace finds every branch. */
#pragma once

#include "techniques/chains/prover.h"

/* The candidates that a premise removes, and the cheapest way to each. */
typedef struct {
    Candidates all;
    uint8_t cost[CANDIDATE_COUNT];
    Visit by[CANDIDATE_COUNT]; /* NO_VISIT where the premise itself does it */
} Removals;

/* These record what the premise removes, and what the node that the trace has just reached does. */
void fork_start(const Prover *prover, Removals *removals);
void fork_record(const Prover *prover, Removals *removals, const ChainNode *node);

/* Writes a branch for each of the cases, or one for several that go the same way. Returns the
 * rivals that the last nodes of all branches have in common. */
Candidates fork_write_branches(const Prover *prover, const Removals *removals, Candidates cases);
