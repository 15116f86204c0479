/* The position as the rater sees it: each constraint's remaining members in a nine-bit mask. A
 * cell's mask is its digits, and a house's mask for a digit is that digit's places, so one routine
 * serves naked sets, hidden sets and fish. */
#pragma once

#include "grid/position.h"

enum {
    LAST_MEMBER = 0x100,
    PEER_COUNT = 20,
    MARKS_PADDING = 12 /* a scan in vectors may read past the last constraint */
};

typedef struct {
    Members in[CONSTRAINT_COUNT + MARKS_PADDING];
} Marks;

/* A candidate's four constraints, in the order in which Sudoku Explainer follows them. */
typedef enum {
    IN_CELL,
    IN_BOX,
    IN_ROW,
    IN_COLUMN,
    SCOPE_COUNT
} Scope;

/* A cell's box, row and column, with the cell's bit among the members of each. */
typedef struct {
    uint8_t house[3];
    Members bit[3];
} CellHouses;

extern const CellHouses se_cell_houses[CELL_COUNT];

/* Where candidates have gone. A rule that found nothing need only look again where they have. */
typedef struct {
    Cells cells;
    Digits digits;
} Changes;

typedef struct {
    Marks marks;
    Candidates candidates;
    Cells open;
    Changes changes;
    Houses nearly_full; /* those with one open cell */
    Members open_in[HOUSE_COUNT];
    uint8_t placed[DIGIT_COUNT];
} Board;

void se_board_start(Board *board, const Position *pos);
void se_board_place(Board *board, Candidate candidate);
void se_board_eliminate(Board *board, const Candidates *candidates);

/* Lists a cell's peers among these cells by box, then row, then column, and returns how many. */
int se_list_peers(Cell cell, Cells among, Cell peers[PEER_COUNT]);

static inline Digits board_digits(const Board *board, Cell cell)
{
    return board->marks.in[cell_constraint(cell)];
}

static inline Members board_places(const Board *board, House house, Digit digit)
{
    return board->marks.in[house_constraint(house, digit)];
}

/* Most rules scan boxes, then columns, then rows. This maps a house to its turn, and back. */
static inline int scan_turn(House house)
{
    return house < FIRST_COLUMN  ? house + FIRST_BOX
           : house_is_box(house) ? house - FIRST_BOX
                                 : house;
}

static inline unsigned scan_turns(Houses houses)
{
    return houses >> FIRST_BOX | (houses & ALL_COLUMNS) | (houses & ALL_ROWS) << FIRST_BOX;
}

/* Sudoku Explainer skips a set or fish unless there is room for as much again beside it. */
static inline bool room_for_naked_set(const Board *board, House house, int size)
{
    return bits_count(board->open_in[house]) >= 2 * size;
}

static inline bool room_for_hidden_set(const Board *board, House house, int size)
{
    return bits_count(board->open_in[house]) > 2 * size;
}

static inline bool room_for_fish(const Board *board, Digit digit, int size)
{
    return board->placed[digit] + 2 * size <= 9;
}
