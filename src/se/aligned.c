/* Aligned pair and triple exclusion. A way of filling two or three base cells is impossible if it
 * would empty an excluder, a small cell that sees them all. A candidate with no way left is false.
 */
#include "se/rules.h"

enum {
    MOST_EXCLUDERS = 13 /* the common peers of two cells */
};

typedef struct {
    Digits digits[MOST_EXCLUDERS];
    int count;
} Excluders;

static Excluders list_excluders(const Board *board, Cells cells, Digits base_digits)
{
    Excluders excluders;
    excluders.count = 0;
    FOR_EACH_CELL (cell, cells) {
        excluders.digits[excluders.count] = board_digits(board, cell);
        excluders.count += !(board_digits(board, cell) & ~base_digits);
    }
    return excluders;
}

/* What the last base cell cannot take once the others hold these digits. */
static Digits excluded_by(const Excluders *excluders, Digits taken)
{
    Digits excluded = 0;
    for (int i = 0; i < excluders->count; i++) {
        Digits left = excluders->digits[i] & ~taken;
        excluded |= bits_several(left) ? 0 : left ? left : ALL_DIGITS;
    }
    return excluded;
}

static Digits clash_mask(Cell a, Cell b)
{
    return cell_sees(a, b) ? ALL_DIGITS : 0;
}

static bool remove_impossible(const Board *board, const Cell *cells, const Digits *possible,
                              int count, Deduction *found)
{
    Digits lost = 0;
    for (int i = 0; i < count; i++)
        lost |= board_digits(board, cells[i]) & ~possible[i];
    if (!lost)
        return false;
    Candidates removed = {0};
    for (int i = 0; i < count; i++)
        FOR_EACH_DIGIT (digit, board_digits(board, cells[i]) & ~possible[i])
            removed.with[digit] |= cell_bit(cells[i]);
    return count == 2 ? deduce_removal(found, "Aligned Pair Exclusion", value_of(62), &removed)
                      : deduce_removal(found, "Aligned Triplet Exclusion", value_of(75), &removed);
}

static bool try_pair(const Query *query, Cell a, Cell b, Cells small, Deduction *found)
{
    const Board *board = query->board;
    Cells common = small & common_peers(a, b);
    if (!cells_meet(common | cell_bit(a) | cell_bit(b), query->changes->cells))
        return false;
    Excluders excluders =
        list_excluders(board, common, board_digits(board, a) | board_digits(board, b));
    if (!excluders.count)
        return false;
    Digits possible[2] = {0};
    FOR_EACH_DIGIT (digit, board_digits(board, a)) {
        Digits taken = digit_bit(digit);
        Digits rest =
            board_digits(board, b) & ~(taken & clash_mask(a, b)) & ~excluded_by(&excluders, taken);
        possible[0] |= rest ? taken : 0;
        possible[1] |= rest;
    }
    return remove_impossible(board, (Cell[]){a, b}, possible, 2, found);
}

static bool try_triple(const Board *board, Cell a, Cell b, Cell c, Cells common, Deduction *found)
{
    Excluders excluders = list_excluders(
        board, common, board_digits(board, a) | board_digits(board, b) | board_digits(board, c));
    if (!excluders.count)
        return false;
    Digits possible[3] = {0};
    FOR_EACH_DIGIT (first, board_digits(board, a)) {
        Digits in_a = digit_bit(first);
        FOR_EACH_DIGIT (second, board_digits(board, b) & ~(in_a & clash_mask(a, b))) {
            Digits in_b = digit_bit(second);
            Digits rest = board_digits(board, c) & ~(in_a & clash_mask(a, c)) &
                          ~(in_b & clash_mask(b, c)) & ~excluded_by(&excluders, in_a | in_b);
            possible[0] |= rest ? in_a : 0;
            possible[1] |= rest ? in_b : 0;
            possible[2] |= rest;
        }
    }
    return remove_impossible(board, (Cell[]){a, b, c}, possible, 3, found);
}

/* The cells that see at least two of these excluders. */
static Cells seeing_two(Cells excluders)
{
    Cells once = NO_CELLS;
    Cells twice = NO_CELLS;
    FOR_EACH_CELL (cell, excluders) {
        twice |= once & peers_of(cell);
        once |= peers_of(cell);
    }
    return twice;
}

/* The third cell is a small peer of the first cell, or failing that of the second. */
static bool try_thirds(const Query *query, Cell a, Cell b, Cells small, Deduction *found)
{
    Cells shared = small & common_peers(a, b);
    Cells pair = cell_bit(a) | cell_bit(b);
    Cells changed = query->changes->cells;
    Cells thirds = small & (peers_of(a) | peers_of(b)) & ~pair;
    if (!cells_meet(pair, changed))
        thirds &= changed | cells_seeing_any(shared & changed);
    if (cells_empty(thirds))
        return false;
    thirds &= seeing_two(shared);

    Cell listed[2 * PEER_COUNT];
    int count = se_list_peers(a, thirds, listed);
    count += se_list_peers(b, thirds & ~peers_of(a), listed + count);
    for (int i = 0; i < count; i++)
        if (try_triple(query->board, a, b, listed[i], shared & peers_of(listed[i]), found))
            return true;
    return false;
}

bool se_find_aligned(const Query *query, Deduction *found)
{
    Cells small = candidates_cells_sized(&query->board->candidates, 2, query->size);
    Cells earlier = NO_CELLS;
    FOR_EACH_CELL (b, query->board->open) {
        FOR_EACH_CELL (a, earlier & seeing_two(small & peers_of(b)))
            if (query->size == 2 ? try_pair(query, a, b, small, found)
                                 : try_thirds(query, a, b, small, found))
                return true;
        earlier |= cell_bit(b);
    }
    return false;
}
