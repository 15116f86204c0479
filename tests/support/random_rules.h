/* Random puzzles of any rules, and a plain solver for them that knows only the plain tests. */
#pragma once

#include "rules/rule.h"
#include "support/random.h"

/* A clue of the rule's form, with a value that it could have, somewhere on the grid. */
Clue random_clue(const Rules *rules, Rule rule, Random *random, uint16_t cells[MAX_CLUE_CELLS]);

/* Counts the ways to fill the zeros of `digits`, up to the limit, and leaves them as they were. */
int plain_count(const Rules *rules, uint8_t *digits, int limit);

/* Fills a grid that starts as zeros. False if some thousands of tries found none. */
bool plain_fill(const Rules *rules, uint8_t *digits, Random *random);

/* Finished rules with a random mix of those allowed, boxes or not, and one of their solutions. */
Rules *random_rules(int size, RuleSet allowed, Random *random, uint8_t solution[MAX_GRID_CELLS]);
