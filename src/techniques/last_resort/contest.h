/* Derivations that compete to be a path's next step. When every deduction is wanted, each one is
 * submitted instead. */
#pragma once

#include "techniques/shared/goal.h"

typedef struct {
    Prober prober;
    Derivation *derivation;
    Trial whole; /* the position, with every truth */

    StepSink *sink;
    bool takes_all; /* starts as the sink wants */
    Step *best;     /* NULL until there is an entry */
    int best_cost;
} Contest;

/* The prober starts with singles and a full width. False if memory ran out. */
bool contest_open(Contest *contest, const Position *pos, Workspace *work, StepSink *sink);

/* An empty step for an entry of this cost to fill, or NULL if the entry has lost. The step is the
 * caller's to submit only when the contest takes all. */
Step *contest_offer(Contest *contest, int cost);

/* Proves a goal from `start`, if it can, and enters the proof. */
Search contest_enter(Contest *contest, const Trial *start, Goal goal, int nesting);

/* Enters the removal of each candidate whose plain trial from `start` breaks. */
Search contest_enter_broken(Contest *contest, const Trial *start, const Candidates *among);

/* Trials at one nesting, from the position with its singles followed. It starts with `settled` and
 * `nesting` set, and the rest zero. */
typedef struct {
    const Trial *settled;
    int nesting;
    int tried, entered;
    Digits stuck[CELL_COUNT]; /* what a stuck trial made true, which would be stuck too */
} NestedTrials;

/* Enters the removal of a target if its trial breaks. One that is known not to is not tried. */
Search contest_try_nested(Contest *contest, NestedTrials *trials, Candidate target);

/* Submits the winner, if one was held back. */
Search contest_close(Contest *contest);

/* Lower is better: a proof's size, set against how much its claim opens the position up. */
int contest_cost(const Trial *whole, Claim claim, int size);
