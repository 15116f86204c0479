/* What lies behind the step handle. */
#pragma once

#include "grid/puzzle.h"
#include "wording/wording.h"

struct nonet_step {
    Puzzle before;
    Step *step;
    TextStyle style;
    bool built;           /* by the caller, so nothing about it can be trusted */
    unsigned claims;      /* of a built step: a bit for each Assumption that it declares */
    Candidates *blockers; /* that a built step claims, or NULL */
};

/* Whether wording and pictures may rely on its witness. */
static inline bool step_handle_is_sound(const nonet_step *step)
{
    return !step->built || !nonet_step_verify(step);
}
