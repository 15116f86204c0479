/* Where the swarm should guess: in the cells, and with the digits, that have lately failed. */
#pragma once

#include "search/variant/swarm.h"

typedef struct {
    GuessCosts costs;
    uint32_t of_cell[SWARM_CELLS], of_digit[SWARM_SIZE];
    uint64_t failures;
} Weights;

/* A cell, and the digit tried there as a set. That is empty for the branch that strikes it. */
typedef struct {
    uint16_t cell, digit;
} LastGuess;

void weights_start(Weights *weights, const Model *model);
void weights_note_failure(Weights *weights, const Model *model, int constraint, LastGuess guess);

/* The member of the set to try first. */
DigitSet weights_heaviest_digit(const Weights *weights, DigitSet digits);
