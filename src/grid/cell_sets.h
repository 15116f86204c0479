/* Cells, digits and houses, and sets of each, whatever the geometry. Everything counts from zero:
 * cell 0 is r1c1, and digit 0 is written "1". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "grid/capacity.h"
#include "support/bits.h"

typedef int Cell;
typedef int Digit;
typedef int House;

/* Houses are numbered by kind, with room for the most that each can have. Only a general build has
 * those after the boxes, which are a jigsaw's regions too. */
enum {
    FIRST_ROW = 0,
    FIRST_COLUMN = CAPACITY,
    FIRST_BOX = 2 * CAPACITY,
    FIRST_DIAGONAL = 3 * CAPACITY,
    FIRST_GROUP = FIRST_DIAGONAL + 2,
    FIRST_EXTRA_REGION = FIRST_GROUP + CAPACITY,
    FIRST_HIDDEN_WINDOW = FIRST_EXTRA_REGION + 17,
    MOST_HIDDEN_WINDOWS = 9
};

enum {
    CELL_COUNT = CAPACITY * CAPACITY,
    DIGIT_COUNT = CAPACITY,
    HOUSE_COUNT = GENERAL_BUILD ? FIRST_HIDDEN_WINDOW + MOST_HIDDEN_WINDOWS : FIRST_DIAGONAL,
    HOUSE_SIZE = CAPACITY,
    SEGMENT_SIZE = GENERAL_BUILD ? HOUSE_SIZE : 3, /* the most cells that two houses share */
    MOST_HOUSES_A_CELL = GENERAL_BUILD ? 8 : 3,
    CELL_SET_WORDS = (CELL_COUNT + 63) / 64,
    NO_CELL = -1,
    NO_DIGIT = -1,
    NO_HOUSE = -1
};

#if LARGE_BUILD
typedef uint32_t Digits;
__extension__ typedef unsigned __int128 Houses;
#elif GENERAL_BUILD
typedef uint16_t Digits;
typedef uint64_t Houses;
#else
typedef uint16_t Digits;
typedef uint32_t Houses;
#endif

/* Some of the cells of one house, or of the candidates of one constraint, by their indices. */
typedef Digits Members;

/* Combine with & | ^ and `& ~`. A bare ~ also sets bits that are no cell. */
#define CELL_SET_BYTES (CAPACITY > 16 ? 128 : CAPACITY > 9 ? 32 : 16)
typedef uint64_t Cells __attribute__((vector_size(CELL_SET_BYTES), aligned(16)));

/* These are masks. In a general build they have room for more than the grid has, so what must be
 * exact takes all_cells, all_digits and all_houses. */
enum {
    ALL_DIGITS = (1 << CAPACITY) - 1,
    ALL_MEMBERS = ALL_DIGITS
};
#define ALL_ROWS ((Houses)ALL_MEMBERS << FIRST_ROW)
#define ALL_COLUMNS ((Houses)ALL_MEMBERS << FIRST_COLUMN)
#define ALL_BOXES ((Houses)ALL_MEMBERS << FIRST_BOX)
#define ALL_LINES (ALL_ROWS | ALL_COLUMNS)
#define ALL_HOUSES (~(Houses)0 >> (8 * sizeof(Houses) - HOUSE_COUNT))
#define NO_CELLS ((Cells){0})

#if GENERAL_BUILD
#include "grid/general/wide_houses.h"
#else
#define FOR_EACH_HOUSE(house, houses) FOR_EACH_BIT (house, houses)
#endif

static inline Digits digit_bit(Digit digit)
{
    return (Digits)(1U << digit);
}

static inline char digit_char(Digit digit)
{
    return (char)(LARGE_BUILD && digit >= 9 ? 'A' + digit - 9 : '1' + digit);
}

static inline Cell cell_at(int row, int column)
{
    return row * CAPACITY + column;
}

static inline int cell_row(Cell cell)
{
    return cell / CAPACITY;
}

static inline int cell_column(Cell cell)
{
    return cell % CAPACITY;
}

static inline House row_of(Cell cell)
{
    return FIRST_ROW + cell_row(cell);
}

static inline House column_of(Cell cell)
{
    return FIRST_COLUMN + cell_column(cell);
}

static inline Houses house_bit(House house)
{
    return (Houses)1 << house;
}

/* Anything but a row or a column. */
static inline bool house_is_box(House house)
{
    return house >= FIRST_BOX;
}

#if LARGE_BUILD
#include "grid/general/wide_cells.h"
#else
#define ALL_CELLS ((Cells){UINT64_MAX, 0x1FFFF})

extern const Cells cell_bit_table[CELL_COUNT];

static inline Cells cell_bit(Cell cell)
{
    return cell_bit_table[cell];
}

static inline bool cells_empty(Cells cells)
{
    return !(cells[0] | cells[1]);
}

static inline bool cells_has(Cells cells, Cell cell)
{
    return !cells_empty(cells & cell_bit(cell));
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

static inline Cells walk_rest(const CellWalk *walk)
{
    return (Cells){walk->low, walk->high};
}
#endif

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

/* NOLINTBEGIN(bugprone-macro-parentheses): the leading arguments are names being declared. */
#define FOR_EACH_DIGIT(digit, digits) FOR_EACH_BIT (digit, digits)

#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (CellWalk cell##_walk = walk_cells(cells); cell##_walk.running;                            \
         cell##_walk.running = false)                                                              \
        for (Cell cell; (cell = walk_next_cell(&cell##_walk)) != NO_CELL;)

/* Each pair once, with a < b. A break only moves on to the next a. */
#define FOR_EACH_CELL_PAIR(a, b, cells)                                                            \
    FOR_EACH_CELL (a, cells)                                                                       \
        FOR_EACH_CELL (b, walk_rest(&a##_walk))
/* NOLINTEND(bugprone-macro-parentheses) */
