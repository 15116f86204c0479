/* The search for chains whose strong and weak links alternate, for the families that use it. */
#pragma once

#include "techniques/chains/prover.h"

/* Writes the chain as it stands, or as a loop if it closes and the rules have a variant for one. */
Attempt alternating_attempt;

Search alternating_search(const Position *pos, Workspace *work, StepSink *sink,
                          const ChainRules *rules);
