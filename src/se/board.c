#include "se/board.h"

#include <assert.h>
#include <string.h>

#define HOUSES_AT(r, c)                                                                            \
    {                                                                                              \
        {FIRST_BOX + (r) / 3 * 3 + (c) / 3, FIRST_ROW + (r), FIRST_COLUMN + (c)},                  \
            {1 << ((r) % 3 * 3 + (c) % 3), 1 << (c), 1 << (r)},                                    \
    }
#define HOUSES_IN_ROW(r)                                                                           \
    HOUSES_AT(r, 0), HOUSES_AT(r, 1), HOUSES_AT(r, 2), HOUSES_AT(r, 3), HOUSES_AT(r, 4),           \
        HOUSES_AT(r, 5), HOUSES_AT(r, 6), HOUSES_AT(r, 7), HOUSES_AT(r, 8)

const CellHouses se_cell_houses[CELL_COUNT] = {
    HOUSES_IN_ROW(0), HOUSES_IN_ROW(1), HOUSES_IN_ROW(2), HOUSES_IN_ROW(3), HOUSES_IN_ROW(4),
    HOUSES_IN_ROW(5), HOUSES_IN_ROW(6), HOUSES_IN_ROW(7), HOUSES_IN_ROW(8),
};

static inline void toggle_marks(Marks *marks, Cell cell, Digit digit)
{
    const CellHouses *at = &se_cell_houses[cell];
    marks->in[cell_constraint(cell)] ^= digit_bit(digit);
    marks->in[house_constraint(at->house[0], digit)] ^= at->bit[0];
    marks->in[house_constraint(at->house[1], digit)] ^= at->bit[1];
    marks->in[house_constraint(at->house[2], digit)] ^= at->bit[2];
}

void se_board_start(Board *board, const Position *pos)
{
    memset(board, 0, sizeof *board);
    board->candidates = pos->candidates;
    board->open = pos->open;
    board->changes = (Changes){ALL_CELLS, ALL_DIGITS};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        board->placed[digit] = (uint8_t)cells_count(pos->placed.with[digit]);
        FOR_EACH_CELL (cell, cells_with(pos, digit))
            toggle_marks(&board->marks, cell, digit);
    }
    FOR_EACH_CELL (cell, pos->open)
        for (int i = 0; i < 3; i++)
            board->open_in[se_cell_houses[cell].house[i]] |= se_cell_houses[cell].bit[i];
    for (House house = 0; house < HOUSE_COUNT; house++)
        board->nearly_full |= (Houses)(bits_count(board->open_in[house]) == 1) << house;
}

static inline void remove_digit(Board *board, Digit digit, Cells cells)
{
    board->candidates.with[digit] ^= cells;
    board->changes.cells |= cells;
    board->changes.digits |= digit_bit(digit);
    FOR_EACH_CELL (cell, cells)
        toggle_marks(&board->marks, cell, digit);
}

void se_board_place(Board *board, Candidate candidate)
{
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    assert(bits_has(board_digits(board, cell), digit));
    board->changes.cells |= cell_bit(cell);
    board->changes.digits |= board_digits(board, cell);
    FOR_EACH_DIGIT (each, board_digits(board, cell)) {
        board->candidates.with[each] ^= cell_bit(cell);
        toggle_marks(&board->marks, cell, each);
    }
    remove_digit(board, digit, board->candidates.with[digit] & peers_of(cell));

    board->open ^= cell_bit(cell);
    board->placed[digit]++;
    board->nearly_full &= ~houses_of(cell);
    const CellHouses *at = &se_cell_houses[cell];
    for (int i = 0; i < 3; i++) {
        Members open = board->open_in[at->house[i]] ^= at->bit[i];
        board->nearly_full |= (Houses)(bits_count(open) == 1) << at->house[i];
    }
}

void se_board_eliminate(Board *board, const Candidates *candidates)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Cells cells = candidates->with[digit] & board->candidates.with[digit];
        if (!cells_empty(cells))
            remove_digit(board, digit, cells);
    }
}

int se_list_peers(Cell cell, Cells among, Cell peers[PEER_COUNT])
{
    int count = 0;
    Cells rest = among & peers_of(cell);
    for (int i = 0; i < 3; i++) {
        Cells here = rest & house_cells(se_cell_houses[cell].house[i]);
        rest ^= here;
        FOR_EACH_CELL (peer, here)
            peers[count++] = peer;
    }
    return count;
}
