/* Trials within trials. A probe only decides whether an assumption fails; it keeps no reasons. */
#pragma once

#include "techniques/shared/trial_locks.h"

typedef enum {
    PROBE_BROKEN,
    PROBE_STUCK,
    PROBE_COMPLETE /* it, or a trial within it, filled the grid, so no depth will ever break it */
} ProbeResult;

/* A nesting is how many levels of trials may run within an assumption. At 0 there are none, which
 * is Berthier's T&E(1). At ANY_NESTING a probe is never stuck. */
enum {
    ANY_NESTING = CELL_COUNT
};

typedef struct {
    Workspace *work; /* once it halts, every probe is stuck */
    InnerRules rules;

    /* At a nesting of 2 or more, how many of the most promising candidates get the deeper inner
     * trials. With CANDIDATE_COUNT, nothing is missed. */
    int width;

    /* The candidates of the grids that its trials have filled. No trial of one can break, so they
     * are passed over. That only saves time: no deduction rests on them. */
    Digits unbreakable[CELL_COUNT];
} Prober;

/* Runs the rules and the inner trials on a trial that has no single left to follow. */
ProbeResult probe_settle(Prober *prober, Trial *trial, int nesting);

/* The same on a copy, in which the candidate is assumed. */
ProbeResult probe_try(Prober *prober, const Trial *trial, Candidate candidate, int nesting);

/* The same, for one of many candidates. Whatever a stuck trial makes true leads to a part of that
 * trial, and would be stuck too. So it is noted in `stuck`, which starts empty, and passed over. */
ProbeResult probe_unless_stuck(Prober *prober, const Trial *trial, Candidate candidate, int nesting,
                               Digits stuck[CELL_COUNT]);

/* Adds the undecided candidates whose trials break at nesting 0. */
void probe_all(Prober *prober, const Trial *trial, Candidates *broken);

/* Removes them from a trial that has a solution. False if there are none. */
bool probe_remove_broken(Prober *prober, Trial *trial);

/* How much the loss of a candidate opens a trial up: at least 1, and most if it breaks. */
int probe_gain(const Trial *trial, Candidate candidate);

/* Of the candidates whose trials break at nesting 0, the one that gains most for the shortest
 * trial; or NO_CANDIDATE. */
Candidate probe_best_broken(Prober *prober, const Trial *trial);

/* Lists the undecided candidates, starting with those that are most likely to fail when assumed
 * and whose loss gains most. Returns how many there are. */
int probe_rank(Prober *prober, const Trial *trial, uint16_t ranked[CANDIDATE_COUNT]);

/* The most promising candidate, within the width, whose trial is not stuck at this nesting. */
ProbeResult probe_promising(Prober *prober, const Trial *trial, int nesting, Candidate *found);
