/* Walks through random puzzles of one rule, or of a mix, and a plain judge of what is deduced on
 * the way. Most have several solutions, so an unsound step is seldom true by luck.
 *
 * NONET_ROUNDS is how many puzzles each rule gets, and NONET_SEED makes other ones. */
#pragma once

#include "api/variant.h"
#include "tests/support/random_rules.h"

enum {
    MOST_CELLS = 6 * 6
};

typedef void StepVisitor(void *context, const Variant *position, const nonet_step *step);

int rounds_or(int usual);

/* Shows the visitor the first steps of each technique at each position of a walk, and fails the
 * test if one is false. NO_RULE is a mix. */
void walk_puzzle(Rule rule, int round, StepVisitor *visit, void *context);

/* Whether the position has a solution that the step contradicts. It asks the plain tests alone,
 * but not about what it has noted as false at that position. */
bool step_is_false(const Variant *position, const nonet_step *step,
                   DigitSet known_false[MOST_CELLS]);

/* A clue that is a house, or that only limits its cell, acts without being cited. */
bool rule_is_ever_cited(Rule rule);
