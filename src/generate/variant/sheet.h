/* A full grid, on which clues are being set. */
#pragma once

#include "generate/variant/kind.h"
#include "step/catalogue.h"
#include "support/monitor.h"
#include "support/random.h"

/* What lies in a cell, or on the side or corner below it and to its right. */
enum {
    HAS_LINE = 1, /* or a sign that fills the cell */
    HAS_SIGN_RIGHT = 2,
    HAS_SIGN_BELOW = 4,
    HAS_CORNER = 8 /* a sign is there, or a line goes through */
};

typedef struct {
    Kind kind;
    Rules *rules; /* not yet finished */
    uint8_t solution[MAX_GRID_CELLS];
    uint8_t taken[MAX_GRID_CELLS];
    Random *random;
    nonet_status status;
} Sheet;

/* A failure is left in the sheet's status. */
void sheet_add(Sheet *sheet, const Clue *clue);

/* Adds these rules, of those that are not fitted to the digits. */
void sheet_add_flags(Sheet *sheet, RuleSet flags);

/* Takes away the clues of all other rules, which must have been added after these. */
void sheet_keep_rules(Sheet *sheet, RuleSet kept);

/* Fills `order` with 0 to count - 1, shuffled. */
void sheet_shuffle(Sheet *sheet, uint16_t *order, int count);

/* The cell on one of the four sides, or from 4 to 7 at a corner; -1 outside the grid. */
int sheet_neighbour(const Sheet *sheet, int cell, int side);

/* Whether the corner of this cell is taken, or one next to it. */
bool sheet_is_crowded_at(const Sheet *sheet, int cell);

/* Each adds clues of one rule that the solution obeys. At a `share` of 100 they are as many as a
 * setter would use of that rule alone. */
void sheet_add_lines(Sheet *sheet, Rule rule, int share);
void sheet_add_signs(Sheet *sheet, Rule rule, int share);
