/* Chains that start from an impossible pattern. Some guardian is true, so a candidate is false if
 * every guardian leads to its removal, or if it would leave no guardian. */
#pragma once

#include "techniques/exotic/impossible.h"

/* Eliminates whatever every guardian's chain rules out.  */
Search or_forcing_chains(const Position *pos, const Impossible *pattern, int most_rounds,
                         Workspace *work, StepSink *sink);

/* Eliminates each target whose chain fails only because some guardian must be true. */
Search or_whips(const Position *pos, const Impossible *pattern, int most_rounds, Workspace *work,
                StepSink *sink);
