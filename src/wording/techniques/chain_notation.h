/* One chain of a witness, in each notation and in words. */
#pragma once

#include "proof/witness/chain_reader.h"
#include "wording/wording.h"

/* For a step whose witness is one chain. */
void read_step_chain(const Position *pos, const Step *step, WitnessChain *chain);

void write_chain(Text *out, const Position *pos, const WitnessChain *chain, Notation notation);

/* "r1c1 is 5", "r1c1 or r1c2 is 5", and "r1c1 and r1c2 are not 5". */
void say_node(Text *out, const WitnessNode *node, bool holds);

/* "If r1c1 is not 5, then ..." up to the last node of an alternating chain, with the reason for
 * each strong link and no full stop. */
void say_chain(Text *out, const Position *pos, const WitnessChain *chain);

/* The wording of any step whose witness is one alternating chain. */
void say_chain_step(Text *out, const Position *pos, const Step *step);
void write_chain_step(Text *out, const Position *pos, const Step *step, Notation notation);
