/* Whatever has combinations: a cage, any other sum whose open cells all differ, or a renban line.
 */
#pragma once

#include "techniques/general/ledger.h"

typedef struct {
    const Known *sum; /* NULL for a renban line or a lone cell */
    int run_clue;     /* NO_CLUE but for a renban line */
    int cost;
    Combinations list;
} Cage;

typedef struct {
    int count;
    Cage *each;
} Cages;

/* Those of two or more open cells that clues give, and after them any hidden ones. NULL when the
 * finder must stop. */
const Cages *cages_at(const Position *pos, Workspace *work, bool with_hidden);

static inline bool cage_is_hidden(const Cage *cage)
{
    return cage->sum && (cage->sum->houses || cage->sum->stated_count > 1);
}

void cage_of_cell(const Position *pos, Cell cell, Cage *cage);

/* Writes its account, and adds its truths and clues. */
void step_write_cage(const Position *pos, Step *step, int index, const Cage *cage);

/* The candidates elsewhere that see every place, among these cells, of one of these digits. */
Candidates candidates_seeing_digits(const Position *pos, Cells cells, Digits digits);
