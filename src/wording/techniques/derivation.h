/* Words and notation for the derivation in a witness; proof/witness/derivation.c has the layout. */
#pragma once

#include "wording/techniques/technique.h"

/* A long derivation is only outlined. */
void tell_net(Speech *out, const Position *pos, const Step *step);

/* "r1c1=5 -> r2c3=4, r5c3=2(c3), [r4c4=7 -> ... -> r4c5 empty] r4c4<>7 -> no 3r9". A house in
 * parentheses marks a hidden single. With NOTATION_IF_THEN, all of it in words. */
void write_net(Text *out, const Position *pos, const Step *step, Notation notation);
