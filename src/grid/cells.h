/* How the cells lie in houses, and which see each other. */
#pragma once

#include "grid/cell_sets.h"

typedef struct Position Position;

#if GENERAL_BUILD
#include "grid/general/geometry.h"
#define GEOMETRY(pos, member, classic) (geometry_of(pos)->member)
#else
#define GEOMETRY(pos, member, classic) (classic)

extern const Cells peer_table[CELL_COUNT];
extern const Houses cell_houses_table[CELL_COUNT];
extern const Cells house_cells_table[HOUSE_COUNT];
extern const uint8_t house_cell_table[HOUSE_COUNT][HOUSE_SIZE];

static inline int cell_box(Cell cell)
{
    return bits_first(cell_houses_table[cell] >> FIRST_BOX);
}
#endif

/* The number of cells in a house, and of digits. */
static inline int grid_size(const Position *pos)
{
    return GEOMETRY(pos, size, HOUSE_SIZE);
}

/* Whether it is 9x9 with the usual boxes, and has no other rule. */
static inline bool grid_is_classic(const Position *pos)
{
    return GEOMETRY(pos, is_classic, true);
}

static inline Cells all_cells(const Position *pos)
{
    return GEOMETRY(pos, cells, ALL_CELLS);
}

static inline Digits all_digits(const Position *pos)
{
    return GEOMETRY(pos, digits, ALL_DIGITS);
}

static inline Houses all_houses(const Position *pos)
{
    return GEOMETRY(pos, houses, ALL_HOUSES);
}

static inline bool grid_has_house(const Position *pos, House house)
{
    return !GENERAL_BUILD || bits_has(all_houses(pos), house);
}

static inline Houses houses_of(const Position *pos, Cell cell)
{
    return GEOMETRY(pos, houses_at[cell], cell_houses_table[cell]);
}

/* NO_HOUSE where a general grid has none. */
static inline House box_of(const Position *pos, Cell cell)
{
    Houses box = houses_of(pos, cell) & ALL_BOXES;
    return !GENERAL_BUILD || box ? bits_first(box) : NO_HOUSE;
}

/* None for a house that the grid lacks. */
static inline Cells house_cells(const Position *pos, House house)
{
    return GEOMETRY(pos, cells_in[house], house_cells_table[house]);
}

/* A house's cells by index, in reading order. */
static inline Cell house_cell(const Position *pos, House house, int index)
{
    return GEOMETRY(pos, members[house][index], house_cell_table[house][index]);
}

/* The other cells that cannot hold the same digit, by a house or by a clue. */
static inline Cells peers_of(const Position *pos, Cell cell)
{
    return GEOMETRY(pos, peers[cell], peer_table[cell]);
}

static inline Cells common_peers(const Position *pos, Cell a, Cell b)
{
    return peers_of(pos, a) & peers_of(pos, b);
}

static inline bool cell_sees(const Position *pos, Cell a, Cell b)
{
    if (GENERAL_BUILD)
        return cells_has(peers_of(pos, a), b);
    return a != b && (houses_of(pos, a) & houses_of(pos, b));
}

/* The cells that see every one of these. For the empty set, all cells. */
static inline Cells cells_seeing_all(const Position *pos, Cells cells)
{
    Cells seeing = all_cells(pos);
    FOR_EACH_CELL (cell, cells)
        seeing &= peers_of(pos, cell);
    return seeing;
}

static inline Cells cells_seeing_any(const Position *pos, Cells cells)
{
    Cells seeing = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        seeing |= peers_of(pos, cell);
    return seeing;
}

/* The houses that hold every one of these cells. */
static inline Houses houses_holding(const Position *pos, Cells cells)
{
    Houses houses = all_houses(pos);
    FOR_EACH_CELL (cell, cells)
        houses &= houses_of(pos, cell);
    return houses;
}

static inline Houses houses_meeting(const Position *pos, Cells cells)
{
    Houses houses = 0;
    FOR_EACH_CELL (cell, cells)
        houses |= houses_of(pos, cell);
    return houses;
}

static inline Cells houses_cells(const Position *pos, Houses houses)
{
    Cells cells = NO_CELLS;
    FOR_EACH_HOUSE (house, houses)
        cells |= house_cells(pos, house);
    return cells;
}

static inline Cells house_members(const Position *pos, House house, unsigned members)
{
    Cells cells = NO_CELLS;
    FOR_EACH_BIT (index, members)
        cells |= cell_bit(house_cell(pos, house, index));
    return cells;
}

/* The indices in a house of those of these cells that it holds. */
static inline Members house_indices(const Position *pos, House house, Cells cells)
{
    unsigned members = 0;
    for (int index = 0; index < grid_size(pos); index++)
        members |= (unsigned)cells_has(cells, house_cell(pos, house, index)) << index;
    return (Members)members;
}

/* Pointing and claiming. A digit's places in `base` hold one copy of it, so these houses, which
 * cross the base and hold all those places, have no room for it anywhere else. */
static inline Houses houses_locking(const Position *pos, House base, Cells places)
{
    if (cells_count(places) > SEGMENT_SIZE)
        return 0;
    return houses_holding(pos, places) & (house_is_box(base) ? ALL_LINES : ALL_BOXES);
}

#if !GENERAL_BUILD
#define peers_of(...) CLASSIC_AND_ONE(peers_of, __VA_ARGS__)
#define houses_of(...) CLASSIC_AND_ONE(houses_of, __VA_ARGS__)
#define house_cells(...) CLASSIC_AND_ONE(house_cells, __VA_ARGS__)
#define box_of(...) CLASSIC_AND_ONE(box_of, __VA_ARGS__)
#define cells_seeing_all(...) CLASSIC_AND_ONE(cells_seeing_all, __VA_ARGS__)
#define cells_seeing_any(...) CLASSIC_AND_ONE(cells_seeing_any, __VA_ARGS__)
#define houses_holding(...) CLASSIC_AND_ONE(houses_holding, __VA_ARGS__)
#define houses_meeting(...) CLASSIC_AND_ONE(houses_meeting, __VA_ARGS__)
#define houses_cells(...) CLASSIC_AND_ONE(houses_cells, __VA_ARGS__)
#define common_peers(...) CLASSIC_AND_TWO(common_peers, __VA_ARGS__)
#define cell_sees(...) CLASSIC_AND_TWO(cell_sees, __VA_ARGS__)
#define house_cell(...) CLASSIC_AND_TWO(house_cell, __VA_ARGS__)
#define house_members(...) CLASSIC_AND_TWO(house_members, __VA_ARGS__)
#define houses_locking(...) CLASSIC_AND_TWO(houses_locking, __VA_ARGS__)
#endif
