/* What the techniques that follow an assumption have in common: each proves goals by derivations,
 * and the sink keeps the one that does most for its size, or all of them. */
#pragma once

#include "techniques/shared/goal.h"
#include "techniques/shared/trial_clues.h"

typedef struct {
    Prober prober;
    Derivation *derivation;
    Trial whole; /* the position, with every truth */
    StepSink *sink;
} Nets;

/* The prober starts with singles and a full width. False if memory ran out. */
bool nets_start(Nets *nets, const Position *pos, Workspace *work, StepSink *sink);

/* Proves a goal from `start`, if it can, and submits the proof. */
void nets_prove(Nets *nets, const Trial *start, Goal goal, int nesting);

/* Proves the removal of each candidate whose plain trial from `start` breaks. */
void nets_remove_broken(Nets *nets, const Trial *start, const Candidates *among);

/* Trials at one nesting, from the position with its singles followed. It starts with `settled` and
 * `nesting` set, and the rest zero. */
typedef struct {
    const Trial *settled;
    int nesting;
    int tried, broken;
    Digits stuck[CELL_COUNT]; /* as for probe_unless_stuck */
} NestedTrials;

/* Proves the removal of a target if its trial breaks. One that is known not to is not tried. */
void nets_try_nested(Nets *nets, NestedTrials *trials, Candidate target);

/* Lower is better: a proof's size, set against how much its claim opens the position up. */
int nets_cost(const Nets *nets, Claim claim, int size);
