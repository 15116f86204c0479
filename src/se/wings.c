/* XY-Wing and XYZ-Wing. A pivot {x,y} or {x,y,z} sees pincers {x,z} and {y,z}. One of the three
 * holds z, so no cell that sees every z among them can. */
#include "se/rules.h"

static bool try_pincers(const Board *board, Cell pivot, Cell a, Cell b, Deduction *found)
{
    Digits own = board_digits(board, pivot);
    Digits z = board_digits(board, a) & board_digits(board, b);
    Digits x_and_y = board_digits(board, a) ^ board_digits(board, b);
    if (bits_count(z) != 1 || x_and_y != (own & ~z))
        return false;

    if (own & z)
        return deduce_clearing(found, "XYZ-Wing", value_of(44), board, z,
                               common_peers(a, b) & peers_of(pivot));
    return deduce_clearing(found, "XY-Wing", value_of(42), board, z, common_peers(a, b));
}

/* The cells whose digits leave the pivot with exactly one other. */
static Cells possible_pincers(const Board *board, Cell pivot, Cells bivalue)
{
    Cells once = NO_CELLS;
    Cells twice = NO_CELLS;
    FOR_EACH_DIGIT (digit, board_digits(board, pivot)) {
        twice |= once & board->candidates.with[digit];
        once |= board->candidates.with[digit];
    }
    return bivalue & peers_of(pivot) & (cells_has(bivalue, pivot) ? once & ~twice : twice);
}

bool se_find_wing(const Query *query, Deduction *found)
{
    const Board *board = query->board;
    Cells bivalue = candidates_cells_sized(&board->candidates, 2, 2);
    FOR_EACH_CELL (pivot, candidates_cells_sized(&board->candidates, query->size, query->size)) {
        Cells among = possible_pincers(board, pivot, bivalue);
        if (cells_count(among) < 2 || !cells_meet(among | cell_bit(pivot), query->changes->cells))
            continue;
        Cell pincers[PEER_COUNT];
        int count = se_list_peers(pivot, among, pincers);
        for (int a = 0; a < count; a++)
            for (int b = a + 1; b < count; b++)
                if (try_pincers(board, pivot, pincers[a], pincers[b], found))
                    return true;
    }
    return false;
}
