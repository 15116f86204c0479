/* Cells, digits and houses, and sets of each. Everything counts from zero: cell 0 is r1c1, and
 * digit 0 is written "1". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "support/bits.h"

enum {
    CELL_COUNT = 81,
    DIGIT_COUNT = 9,
    HOUSE_COUNT = 27,
    HOUSE_SIZE = 9,
    SEGMENT_SIZE = 3, /* the most cells that two houses share */
    NO_CELL = -1,
    NO_DIGIT = -1,
    NO_HOUSE = -1
};

typedef int Cell;
typedef int Digit;
typedef int House; /* nine rows, then nine columns, then nine boxes */

typedef uint16_t Digits;
typedef uint32_t Houses;

/* Some of the cells of one house, or of the candidates of one constraint, by their indices. */
typedef uint16_t Members;

/* Combine with & | ^ and `& ~`. A bare ~ also sets bits that are no cell. */
typedef uint64_t Cells __attribute__((vector_size(16)));

enum {
    FIRST_ROW = 0,
    FIRST_COLUMN = 9,
    FIRST_BOX = 18
};
enum {
    ALL_DIGITS = 0x1FF,
    ALL_MEMBERS = 0x1FF,
    ALL_ROWS = 0x1FF << FIRST_ROW,
    ALL_COLUMNS = 0x1FF << FIRST_COLUMN,
    ALL_BOXES = 0x1FF << FIRST_BOX,
    ALL_LINES = ALL_ROWS | ALL_COLUMNS,
    ALL_HOUSES = ALL_LINES | ALL_BOXES
};
#define NO_CELLS ((Cells){0, 0})
#define ALL_CELLS ((Cells){UINT64_MAX, 0x1FFFF})

extern const Cells cell_bit_table[CELL_COUNT];
extern const Cells peer_table[CELL_COUNT];
extern const Houses cell_houses_table[CELL_COUNT];
extern const Cells house_cells_table[HOUSE_COUNT];
extern const uint8_t house_cell_table[HOUSE_COUNT][HOUSE_SIZE];

static inline Digits digit_bit(Digit digit)
{
    return (Digits)(1U << digit);
}

static inline char digit_char(Digit digit)
{
    return (char)('1' + digit);
}

static inline Cell cell_at(int row, int column)
{
    return row * 9 + column;
}

static inline int cell_row(Cell cell)
{
    return cell / 9;
}

static inline int cell_column(Cell cell)
{
    return cell % 9;
}

static inline int cell_box(Cell cell)
{
    return bits_first(cell_houses_table[cell] >> FIRST_BOX);
}

static inline House row_of(Cell cell)
{
    return FIRST_ROW + cell_row(cell);
}

static inline House column_of(Cell cell)
{
    return FIRST_COLUMN + cell_column(cell);
}

static inline House box_of(Cell cell)
{
    return FIRST_BOX + cell_box(cell);
}

static inline Houses houses_of(Cell cell)
{
    return cell_houses_table[cell];
}

static inline Houses house_bit(House house)
{
    return 1U << house;
}

static inline bool house_is_box(House house)
{
    return house >= FIRST_BOX;
}

static inline Cells house_cells(House house)
{
    return house_cells_table[house];
}

/* A house's cells by index, in reading order. */
static inline Cell house_cell(House house, int index)
{
    return house_cell_table[house][index];
}

static inline Cells cell_bit(Cell cell)
{
    return cell_bit_table[cell];
}

/* The twenty other cells that share a house with this one. */
static inline Cells peers_of(Cell cell)
{
    return peer_table[cell];
}

static inline Cells common_peers(Cell a, Cell b)
{
    return peers_of(a) & peers_of(b);
}

static inline bool cells_empty(Cells cells)
{
    return !(cells[0] | cells[1]);
}

static inline bool cells_equal(Cells a, Cells b)
{
    return cells_empty(a ^ b);
}

static inline bool cells_meet(Cells a, Cells b)
{
    return !cells_empty(a & b);
}

static inline bool cells_within(Cells inner, Cells outer)
{
    return cells_empty(inner & ~outer);
}

static inline bool cells_has(Cells cells, Cell cell)
{
    return cells_meet(cells, cell_bit(cell));
}

static inline bool cell_sees(Cell a, Cell b)
{
    return a != b && (houses_of(a) & houses_of(b));
}

static inline int cells_count(Cells cells)
{
    return __builtin_popcountll(cells[0]) + __builtin_popcountll(cells[1]);
}

/* NO_CELL for the empty set. */
static inline Cell cells_first(Cells cells)
{
    if (cells[0])
        return __builtin_ctzll(cells[0]);
    return cells[1] ? 64 + __builtin_ctzll(cells[1]) : NO_CELL;
}

/* The state of FOR_EACH_CELL, in plain words because stepping through a vector is slower. */
typedef struct {
    uint64_t low, high;
    bool running;
} CellWalk;

static inline CellWalk walk_cells(Cells cells)
{
    return (CellWalk){cells[0], cells[1], true};
}

static inline Cell walk_next_cell(CellWalk *walk)
{
    if (walk->low) {
        Cell cell = __builtin_ctzll(walk->low);
        walk->low &= walk->low - 1;
        return cell;
    }
    if (!walk->high)
        return NO_CELL;
    Cell cell = 64 + __builtin_ctzll(walk->high);
    walk->high &= walk->high - 1;
    return cell;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the leading arguments are names being declared. */
#define FOR_EACH_DIGIT(digit, digits) FOR_EACH_BIT (digit, digits)
#define FOR_EACH_HOUSE(house, houses) FOR_EACH_BIT (house, houses)

#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (CellWalk cell##_walk = walk_cells(cells); cell##_walk.running;                            \
         cell##_walk.running = false)                                                              \
        for (Cell cell; (cell = walk_next_cell(&cell##_walk)) != NO_CELL;)

/* Each pair once, with a < b. A break only moves on to the next a. */
#define FOR_EACH_CELL_PAIR(a, b, cells)                                                            \
    FOR_EACH_CELL (a, cells)                                                                       \
        FOR_EACH_CELL (b, ((Cells){a##_walk.low, a##_walk.high}))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The cells that see every one of these. For the empty set, all cells. */
static inline Cells cells_seeing_all(Cells cells)
{
    Cells seeing = ALL_CELLS;
    FOR_EACH_CELL (cell, cells)
        seeing &= peers_of(cell);
    return seeing;
}

static inline Cells cells_seeing_any(Cells cells)
{
    Cells seeing = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        seeing |= peers_of(cell);
    return seeing;
}

/* The houses that hold every one of these cells. */
static inline Houses houses_holding(Cells cells)
{
    Houses houses = ALL_HOUSES;
    FOR_EACH_CELL (cell, cells)
        houses &= houses_of(cell);
    return houses;
}

static inline Houses houses_meeting(Cells cells)
{
    Houses houses = 0;
    FOR_EACH_CELL (cell, cells)
        houses |= houses_of(cell);
    return houses;
}

static inline Cells houses_cells(Houses houses)
{
    Cells cells = NO_CELLS;
    FOR_EACH_HOUSE (house, houses)
        cells |= house_cells(house);
    return cells;
}

static inline Cells house_members(House house, unsigned members)
{
    Cells cells = NO_CELLS;
    FOR_EACH_BIT (index, members)
        cells |= cell_bit(house_cell(house, index));
    return cells;
}

/* Pointing and claiming. A digit's places in `base` hold one copy of it, so these houses, which
 * cross the base and hold all those places, have no room for it anywhere else. */
static inline Houses houses_locking(House base, Cells places)
{
    if (cells_count(places) > SEGMENT_SIZE)
        return 0;
    return houses_holding(places) & (house_is_box(base) ? ALL_LINES : ALL_BOXES);
}
