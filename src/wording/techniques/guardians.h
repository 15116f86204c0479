/* What follows from guardians, by the rules of proof/witness/guardians.h. */
#pragma once

#include "wording/wording.h"

/* These follow a sentence that has not had its full stop, and end with the conclusion. The second
 * also serves a step whose guardians need no chain. */
void say_guardian_subset(Text *out, const Step *step);
void say_guardian_chains(Text *out, const Position *pos, const Step *step);

/* Each chain after a semicolon. Nothing if there are none. */
void write_guardian_chains(Text *out, const Position *pos, const Step *step, Notation notation);
