/* A tie is what a trial knows of some cells beyond their being rivals: a clue, one sum that a clue
 * states, or a sum that innies and outies give. */
#pragma once

#include "techniques/general/cages.h"
#include "techniques/general/fillings.h"
#include "techniques/general/fitting.h"
#include "techniques/shared/trial_clues.h"

typedef enum {
    TIE_COMBINATIONS,
    TIE_ADDENDS,
    TIE_SHAPES,  /* a clue's automaton, or its pairs */
    TIE_FILLINGS /* a clue that is too large for any of those */
} TieKind;

typedef struct Tie {
    Cells cells; /* the open ones */
    TieKind kind;
    const Known *sum; /* NULL where it is a whole clue */
    int clue;
    int account; /* the number of its sum in the witness that is being written */

    uint64_t signature; /* a hash of all that its answers depend on, but for the options */
    int count;
    Cell each[MAX_CLUE_CELLS];
    union {
        Combinations list;
        Addends addends;
        Fillings fillings;
    };
} Tie;

typedef struct Ties {
    int count;
    Tie *each;
    Workspace *work;
    unsigned questions;
} Ties;

/* They last until the position changes. NULL when the finder must stop. */
Ties *ties_at(const Position *pos, Workspace *work);

/* It rests on all that the tie's cells have lost. */
typedef struct {
    bool is_broken;     /* the cells cannot be filled at all */
    Candidates victims; /* among them, or elsewhere and seeing a digit that they need */
} TieEffect;

/* For one of the trial's ties. The effect is set only if there is one. */
bool tie_has_effect(Tie *tie, const Trial *trial, TieEffect *effect);
