/* Filling a small grid that has houses and no other rule, by plain backtracking. Any grid will do,
 * and this meets one several times sooner than the solver can be set up and started. */
#pragma once

#include "rules/rules.h"
#include "support/random.h"

/* False, with the digits as they were, if the rules are others or the search was not short. */
bool houses_fill(const Rules *rules, Random *random, uint8_t *digits);
