/* Sets of cells, houses and candidates that finders of several families ask for. */
#pragma once

#include <string.h>

#include "grid/position.h"

/* The digits that a house's cells have as candidates at least once, and at least twice. */
typedef struct {
    Digits once, twice;
} Presence;

static inline Presence presence_in(const Position *pos, House house)
{
    Presence presence = {0};
    int size = grid_size(pos);
#pragma GCC unroll 9
    for (int i = 0; i < size; i++) {
        Digits digits = pos->digits[house_cell(pos, house, i)];
        presence.twice |= presence.once & digits;
        presence.once |= digits;
    }
    return presence;
}

/* A house as a table for locks.h: each cell's digits, or else each digit's cells. */
static inline void tabulate_house(const Position *pos, House house, bool by_digit,
                                  Members table[HOUSE_SIZE])
{
    memset(table, 0, HOUSE_SIZE * sizeof *table);
    for (int i = 0; i < grid_size(pos); i++) {
        Digits digits = pos->digits[house_cell(pos, house, i)];
        if (by_digit)
            FOR_EACH_DIGIT (digit, digits)
                table[digit] |= 1U << i;
        else
            table[i] = digits;
    }
}

static inline Cells rectangle_corners(Cell corner, Cell opposite)
{
    return cell_bit(corner) | cell_bit(opposite) |
           cell_bit(cell_at(cell_row(corner), cell_column(opposite))) |
           cell_bit(cell_at(cell_row(opposite), cell_column(corner)));
}

/* A lower bound on the houses that it takes to cover the cells: those that do not see each other
 * need one each. The count stops at `enough`. */
static inline int houses_needed(const Position *pos, Cells cells, int enough)
{
    int count = 0;
    while (!cells_empty(cells) && ++count < enough)
        cells &= ~(peers_of(pos, cells_first(cells)) | cell_bit(cells_first(cells)));
    return count;
}

static inline Houses houses_with_places(const Position *pos, Digit digit, int fewest, int most)
{
    Houses houses = 0;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        if (!grid_has_house(pos, house))
            continue;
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

/* The digit's places in those houses. */
static inline Cells paired_places(const Position *pos, Digit digit)
{
    return cells_with(pos, digit) & houses_cells(pos, conjugate_houses(pos, digit));
}

/* Takes from a set whatever these placements remove without saying so. */
static inline void remove_rivals_of(const Position *pos, Candidates *set, const Candidates *placed)
{
    Candidates rivals = rivals_of_any(pos, placed);
    candidates_remove_all(set, &rivals);
}
