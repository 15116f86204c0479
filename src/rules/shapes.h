/* What rules come down to. Whatever prunes or deduces knows these few shapes, and no rule. Each
 * keeps the index of its clue, so that a step can cite it. */
#pragma once

#include "rules/clue.h"

/* Cells that all differ. With as many cells as the grid's size, it is a house. */
typedef struct {
    int clue; /* NO_CLUE for a row, column or region */
    int cell_count;
    const uint16_t *cells;

    /* If there are any, the cells hold exactly one of these sets of digits. */
    int choice_count;
    const DigitSet *choices;
} Distinct;

/* `partners[side][digit - 1]` is what the other cell may hold when that side has the digit. */
typedef struct {
    DigitSet partners[2][MAX_SIZE];
} PairTable;

/* Two cells, and the digits that they may hold together. Pairs of one kind share their table. */
typedef struct {
    int clue;
    uint16_t cells[2];
    const PairTable *table;
} Pair;

typedef struct {
    uint16_t cell;
    int16_t weight; /* never 0 */
} Term;

/* Each cell's digit times its weight adds up to the total. No cell comes twice. Which of the cells
 * must differ is for the other shapes to say. */
typedef struct {
    int clue;
    int term_count;
    const Term *terms;
    int total;
} Sum;

typedef struct {
    uint16_t from, to;
    DigitSet digits;
} Transition;

/* The cells' digits must spell a way from state 0 to the last state. Cell i has the transitions
 * from `first[i]` to `first[i + 1]`, and each lies on some such way. */
typedef struct {
    int clue;
    int cell_count, state_count;
    const uint16_t *cells;
    const int *first;
    const Transition *transitions;
} Automaton;

/* A clue on one cell alone. */
typedef struct {
    int clue, cell;
    DigitSet digits;
} Restriction;

typedef struct {
    Distinct *distincts; /* the rows, the columns and the regions come first */
    Pair *pairs;
    Sum *sums;
    Automaton *automata;
    Restriction *restrictions;
    int distinct_count, pair_count, sum_count, automaton_count, restriction_count;
} Shapes;
