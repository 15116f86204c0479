/* Alternating chains of a witness, in words. */
#pragma once

#include "wording/techniques/chain_notation.h"

/* For a step whose witness is one chain. */
void tell_chain_step(Speech *out, const Position *pos, const Step *step);

/* Each branch of the witness as a case, up to its last true node; and then the result. */
void tell_branches(Speech *out, const Position *pos, const Step *step);
void write_branches(Text *out, const Position *pos, const Step *step, Notation notation);
