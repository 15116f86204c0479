/* One chain of a witness, in each notation. */
#pragma once

#include "proof/witness/chain_reader.h"
#include "wording/techniques/technique.h"

/* For a step whose witness is one chain. */
WitnessChain step_chain(const Position *pos, const Step *step);
void write_chain_step(Text *out, const Position *pos, const Step *step, Notation notation);

void write_chain(Text *out, const Position *pos, const WitnessChain *chain, Notation notation);

static inline bool chain_starts_true(const WitnessChain *chain)
{
    return !chain->length || !chain->links[0].strong;
}
