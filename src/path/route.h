/* Routes (quest.h): what they cost, what they can spare, and how they are told. */
#pragma once

#include "path/quest.h"

int route_cost(const StepList *route);

/* The route that takes the lowest rung with a step each time. Returns whether it gets there. */
bool route_climb(const Quest *quest, const Ladder *ladder, StepList *route);

/* Drops each key without which the proofs of the others still reach the goal. */
void route_prune(const Quest *quest, StepList *route);

/* Moves the keys into a path, together with the singles and those free steps that it needs. */
void route_tell(const Quest *quest, StepList *route, StepList *path);

/* Cuts a step down to the deductions that are open here, and asks whether its proof stands. */
bool step_replays(const Position *pos, Step *step, Workspace *work);
