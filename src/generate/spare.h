/* What a variant with one solution, or a puzzle that its pencil marks define, can do without. */
#pragma once

#include "grid/cells.h"
#include "rules/variant.h"
#include "search/variant/solver.h"
#include "support/monitor.h"
#include "support/random.h"

/* Takes givens away, in random order, so long as that adds no solution. */
nonet_status variant_minimise(Variant *variant, Solver *solver, Random *random,
                              const Monitor *monitor);

/* A finished copy, less one clue or NO_CLUE, and less all those of some rules. NULL on failure. */
nonet_status rules_copy(const Rules *rules, int but_clue, RuleSet but_rules, bool with_regions,
                        Rules **copy);

/* Whether the other clues leave this solution, and no other. */
nonet_status variant_can_spare(const Variant *variant, int clue, const uint8_t *solution,
                               const Monitor *monitor, bool *spare);

/* Gives candidates back, in random order, so long as that adds no solution. False if it was
 * cancelled, which leaves a puzzle with the same solutions that may not be minimal. */
bool generate_minimise_marks(Digits allowed[CELL_COUNT], Random *random, const Monitor *monitor);
