/* What follows from guardians, by the rules of proof/witness/guardians.h. */
#pragma once

#include "wording/techniques/technique.h"

/* These end with the result. The second also serves a step whose guardians need no chain. */
void tell_guardian_subset(Speech *out, const Position *pos, const Step *step);
void tell_guardian_chains(Speech *out, const Position *pos, const Step *step);

/* Each chain after a semicolon. Nothing if there are none. */
void write_guardian_chains(Text *out, const Position *pos, const Step *step, Notation notation);
