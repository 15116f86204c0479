/* The geometry tables. The compiler works them out, so the library needs no start-up call. */
#include "grid/cells.h"

#define NINE(f, n)                                                                                 \
    f((n)), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7),    \
        f((n) + 8)
#define EVERY_HOUSE(f) NINE(f, 0), NINE(f, 9), NINE(f, 18)
#define EVERY_CELL(f)                                                                              \
    EVERY_HOUSE(f), NINE(f, 27), NINE(f, 36), NINE(f, 45), NINE(f, 54), NINE(f, 63), NINE(f, 72)

/* The two words of a pattern of under 64 bits, moved up to start at `cell`. */
#define LOW(pattern, cell) ((cell) < 64 ? (uint64_t)(pattern) << (cell) % 64 : 0)
#define HIGH(pattern, cell)                                                                        \
    ((cell) < 64 ? (uint64_t)(pattern) >> 1 >> (63 - (cell) % 64)                                  \
                 : (uint64_t)(pattern) << (cell) % 64)

#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

/* In octal, three digits of a pattern are one row. */
#define ROW(word, n) word(0777, (n)*9)
#define BOX(word, n) word(07007007, BOX_CORNER(n))
#define COLUMN(word, n) (word(01001001001001, n) | word(01001001001, (n) + 45))

/* A set of cells, from a macro that gives either of its words. */
#define BOTH_WORDS(f, n)                                                                           \
    {                                                                                              \
        f(LOW, n), f(HIGH, n)                                                                      \
    }

#define CELL(word, cell) word(1, cell)
#define CELL_BIT(cell) BOTH_WORDS(CELL, cell)
#define PEER_WORD(word, cell)                                                                      \
    ((ROW(word, (cell) / 9) | COLUMN(word, (cell) % 9) | BOX(word, BOX_OF(cell))) & ~word(1, cell))
#define PEERS(cell) BOTH_WORDS(PEER_WORD, cell)
#define HOUSES(cell)                                                                               \
    (1U << (cell) / 9 | 1U << (FIRST_COLUMN + (cell) % 9) | 1U << (FIRST_BOX + BOX_OF(cell)))
#define ROW_CELLS(n) BOTH_WORDS(ROW, n)
#define COLUMN_CELLS(n) BOTH_WORDS(COLUMN, n)
#define BOX_CELLS(n) BOTH_WORDS(BOX, n)

#define MEMBER(house, i)                                                                           \
    ((house) < FIRST_COLUMN ? (house) % 9 * 9 + (i)                                                \
     : (house) < FIRST_BOX  ? (i)*9 + (house) % 9                                                  \
                            : BOX_CORNER((house) % 9) + (i) / 3 * 9 + (i) % 3)
#define MEMBERS(h)                                                                                 \
    {                                                                                              \
        MEMBER(h, 0), MEMBER(h, 1), MEMBER(h, 2), MEMBER(h, 3), MEMBER(h, 4), MEMBER(h, 5),        \
            MEMBER(h, 6), MEMBER(h, 7), MEMBER(h, 8)                                               \
    }

const Cells cell_bit_table[CELL_COUNT] = {EVERY_CELL(CELL_BIT)};
const Cells peer_table[CELL_COUNT] = {EVERY_CELL(PEERS)};
const Houses cell_houses_table[CELL_COUNT] = {EVERY_CELL(HOUSES)};
const Cells house_cells_table[HOUSE_COUNT] = {NINE(ROW_CELLS, 0), NINE(COLUMN_CELLS, 0),
                                              NINE(BOX_CELLS, 0)};
const uint8_t house_cell_table[HOUSE_COUNT][9] = {EVERY_HOUSE(MEMBERS)};
