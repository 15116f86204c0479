/* The ways to fill one clue's cells that obey it and their houses. It tries them against the rule's
 * plain test as the checker will, so whatever it rules out within its cases can be checked. */
#pragma once

#include "grid/position.h"

typedef struct {
    const Position *pos;
    const Clue *clue;
    int count, cases_left;
    Cell cells[MAX_CLUE_CELLS];
    Digits options[MAX_CLUE_CELLS]; /* as at the position, unless the caller changes them */
    Digits used[MAX_CLUE_CELLS];    /* by the fillings found so far */
    uint8_t digits[MAX_GRID_CELLS];
} Fillings;

/* Whether its plain test reads its own cells alone, and they are several. */
static inline bool clue_can_be_filled(const Position *pos, int clue)
{
    return cells_count(clue_cells(pos, clue)) > 1 || pos->geometry->clues[clue].is_wide;
}

void fillings_start(Fillings *fillings, const Position *pos, int clue, int most_cases);

/* Whether some filling keeps to these options. Also true once the cases have run out. */
bool fillings_exist(Fillings *fillings, const Digits *options);

/* Finds the options that no filling uses. False if there is no filling at all. */
bool fillings_find_unused(Fillings *fillings, Candidates *unused);
