/* The ways to fill one clue's cells that obey it and their houses. It tries them against the rule's
 * plain test, as the checker will, and so few that what it rules out can be checked. */
#pragma once

#include "grid/position.h"

typedef struct {
    const Position *pos;
    const Clue *clue;
    const Automaton *automaton; /* if it has one that is small enough to follow */
    int count, cases_left;
    Cell cells[MAX_CLUE_CELLS];
    Digits options[MAX_CLUE_CELLS]; /* as at the position, unless the caller changes them */
    Digits used[MAX_CLUE_CELLS];    /* by the fillings found so far */
    uint8_t digits[MAX_GRID_CELLS];
    uint8_t index_at[MAX_GRID_CELLS]; /* among its cells, from 1, by a cell's index in the rules */
} Fillings;

/* Whether its plain test reads its own cells alone, and they are several. */
static inline bool clue_can_be_filled(const Position *pos, int clue)
{
    return cells_count(clue_cells(pos, clue)) > 1 || pos->geometry->clues[clue].is_wide;
}

void fillings_start(Fillings *fillings, const Position *pos, int clue, int most_cases);

/* Takes away the options that its automaton or else its pairs rule out, with no search. False if a
 * cell is left with none. */
bool fillings_narrow(Fillings *fillings, Digits *options);

/* Whether some filling keeps to these options. Also true once the cases have run out. */
bool fillings_exist(Fillings *fillings, const Digits *options);

/* Finds the options that no filling uses. False if there is no filling at all. */
bool fillings_find_unused(Fillings *fillings, Candidates *unused);
