/* Hints that lead somewhere. Each call appends its steps, and returns whether it found them. */
#pragma once

#include "path/ladder.h"

/* The run of steps with the least reading that ends in a placement, and has no other. */
bool hint_to_digit(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps);

/* The easiest step, or else one about as easy that is on that run. */
bool hint_step(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps);
