/* A puzzle's rules, laid out for reasoning. It is built once from their shapes, and never changes.
 * Its cells and digits are the engine's; the rules number them in their own way. */
#pragma once

#include "grid/cell_sets.h"
#include "rules/rules.h"

typedef struct Position Position;

/* A clue's hold on two cells, as one of them sees it. */
typedef struct {
    const DigitSet *partners; /* what the other cell may hold, by this one's digit */
    uint16_t other, clue;

    /* Whether placing a digit removes what it forbids without a step. A sum's does not. */
    bool is_direct;
} Bond;

/* A cell's place in one of its houses. */
typedef struct {
    uint8_t house, index;
    Members unmet; /* the house's other cells that lie in no earlier house of this cell */
} Seat;

typedef struct {
    Cells cells; /* none for a rule of the whole grid */

    /* It is a sum or an automaton, so its bonds are not all that it says. */
    bool is_wide;
} ClueReach;

typedef struct {
    Cells cells;
    Cells bound; /* those on which a clue bears, other than by being a house */
    Cells peers[CELL_COUNT], cells_in[HOUSE_COUNT];
    Houses houses, houses_at[CELL_COUNT];
    uint16_t members[HOUSE_COUNT][HOUSE_SIZE];
    Seat seats[CELL_COUNT][MOST_HOUSES_A_CELL];
    uint8_t seat_count[CELL_COUNT];

    const Rules *rules;
    int size;
    Digits digits;
    bool is_classic, is_jigsaw;

    Bond *bonds;
    int first_bond[CELL_COUNT + 1];
    PairTable *sum_tables;
    ClueReach clues[];
} Geometry;

/* It holds the rules until it is freed. NULL when memory runs out. */
Geometry *geometry_new(const Rules *rules);
void geometry_free(Geometry *geometry);

/* A position starts with its geometry. */
static inline const Geometry *geometry_of(const Position *pos)
{
    return *(const Geometry *const *)(const void *)pos;
}

static inline const Rules *rules_of_grid(const Position *pos)
{
    return geometry_of(pos)->rules;
}

/* Between the engine's number for a cell, and the index that the rules and nonet.h give it. */
static inline Cell cell_of_index(const Rules *rules, int index)
{
    return cell_at(index / rules->size, index % rules->size);
}

static inline int index_of_cell(const Rules *rules, Cell cell)
{
    return cell_row(cell) * rules->size + cell_column(cell);
}

static inline Cells clue_cells(const Position *pos, int clue)
{
    return geometry_of(pos)->clues[clue].cells;
}

/* The digits that the other cell loses when this one holds the digit. */
static inline Digits bond_rivals(const Position *pos, const Bond *bond, Digit digit)
{
    return (Digits)(geometry_of(pos)->digits & ~bond->partners[digit]);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_BOND(bond, pos, cell)                                                             \
    for (const Bond *                                                                              \
             bond = geometry_of(pos)->bonds + geometry_of(pos)->first_bond[cell],                  \
            *bond##_end = geometry_of(pos)->bonds + geometry_of(pos)->first_bond[cell + 1];        \
         bond < bond##_end; bond++)
/* NOLINTEND(bugprone-macro-parentheses) */
