/* Killer cages over a sheet. They are kept apart from its rules, since they change until the puzzle
 * can be solved. */
#pragma once

#include "generate/variant/sheet.h"

enum {
    NO_CAGE = -1,
    LARGEST_CAGE = 6,

    /* In a larger grid, only small cages with few combinations give a first digit. */
    LARGEST_FREE_KILLER = 12
};

typedef struct {
    int16_t first_cell[MAX_GRID_CELLS]; /* of the cage that each cell is in, which names it */
} Cages;

/* Covers the grid. The lower the level, the smaller the cages and the fewer their combinations. */
void cages_lay(Cages *cages, Sheet *sheet, Level level);

/* Lays the cage of this cell afresh, together with one or two beside it. */
void cages_redo(Cages *cages, Sheet *sheet, Level level, int cell);

/* Keeps about this percentage of them, and none of one cell. */
void cages_thin(Cages *cages, Sheet *sheet, int share);

/* Adds them to the sheet's rules. */
void cages_add(const Cages *cages, Sheet *sheet);
