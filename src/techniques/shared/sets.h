/* Sets of cells, houses and candidates that finders of several families ask for. */
#pragma once

#include "grid/position.h"

/* A house's cells, given by their indices in it. */
static inline Cells house_members(House house, unsigned indices)
{
    Cells cells = NO_CELLS;
    FOR_EACH_BIT (index, indices)
        cells |= cell_bit(house_cell(house, index));
    return cells;
}

static inline Cells rectangle_corners(Cell corner, Cell opposite)
{
    return cell_bit(corner) | cell_bit(opposite) |
           cell_bit(cell_at(cell_row(corner), cell_column(opposite))) |
           cell_bit(cell_at(cell_row(opposite), cell_column(corner)));
}

/* A lower bound on the houses that it takes to cover the cells: those that do not see each other
 * need one each. The count stops at `enough`. */
static inline int houses_needed(Cells cells, int enough)
{
    int count = 0;
    while (!cells_empty(cells) && ++count < enough)
        cells &= ~(peers_of(cells_first(cells)) | cell_bit(cells_first(cells)));
    return count;
}

/* A cell's candidates, or its digit if it is filled. */
static inline Digits options_at(const Position *pos, Cell cell)
{
    return pos->value[cell] == NO_DIGIT ? pos->digits[cell] : digit_bit(pos->value[cell]);
}

/* The cells that hold a digit, or still could. */
static inline Cells cells_allowing(const Position *pos, Digit digit)
{
    return cells_with(pos, digit) | pos->placed.with[digit];
}

static inline Houses houses_with_places(const Position *pos, Digit digit, int fewest, int most)
{
    Houses houses = 0;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        int count = cells_count(places_in(pos, house, digit));
        houses |= (Houses)(count >= fewest && count <= most) << house;
    }
    return houses;
}

/* Those in which the digit has just two places, so that exactly one of the two is true. */
static inline Houses conjugate_houses(const Position *pos, Digit digit)
{
    return houses_with_places(pos, digit, 2, 2);
}

/* Takes from a set whatever these placements remove without saying so. */
static inline void remove_rivals_of(Candidates *set, const Candidates *placed)
{
    FOR_EACH_CANDIDATE (candidate, placed) {
        Candidates rivals = rivals_of(candidate);
        candidates_remove_all(set, &rivals);
    }
}
