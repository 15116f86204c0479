/* Words and notation for the derivation in a witness; proof/witness/derivation.c has the layout. */
#pragma once

#include "wording/wording.h"

/* Whole sentences for the branches, without the conclusion. A long derivation is only outlined. */
void derivation_say(Text *out, const Witness *witness);

/* "r1c1=5 -> r2c3=4, r5c3=2(c3), [r4c4=7 -> ... -> r4c5 empty] r4c4<>7 -> no 3r9". A house in
 * parentheses marks a hidden single. With NOTATION_IF_THEN, all of it in words. */
void derivation_notate(Text *out, const Witness *witness, Notation notation);

/* " So r1c1 is not 5." */
void derivation_say_result(Text *out, const Step *step);
