/* The placed digits that force a single, which is how a player without pencil marks sees it. */
#pragma once

#include "step/step.h"

typedef struct {
    Candidates digits;
    bool suffice; /* or else the single also rests on candidates that were eliminated */
} Blockers;

/* Few of the placed copies of a digit that between them see all of `cells` that any copy sees. */
Blockers blockers_of_digit(const Position *pos, Digit digit, Cells cells);

/* For a naked single, one of each other digit that its cell sees. For a last digit, all its copies.
 * For a hidden single, those that rule out the rest of its house. None for a step that is no
 * single. */
Blockers blockers_of(const Position *pos, const Step *step);
