/* One alternating chain of a witness, in words. */
#pragma once

#include "wording/techniques/chain_notation.h"

/* "If r1c1 is not 5, then ..." up to the last node, with the reason for each strong link. */
void tell_chain(Speech *out, const Position *pos, const WitnessChain *chain);

/* For a step whose witness is that chain alone. */
void tell_chain_step(Speech *out, const Position *pos, const Step *step);
