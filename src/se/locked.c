/* Pointing and claiming. Where a digit's places in one house all lie in a second, the digit is in
 * their crossing, and so nowhere else in the second. The direct forms place the hidden single that
 * this leaves in a house parallel to the first, and remove nothing. */
#include "se/rules.h"

/* A digit confined to the crossing of two houses, with candidates to lose in the cover. */
typedef struct {
    House base, cover;
    Digit digit;
} Lock;

typedef bool LockTest(const Board *board, Lock lock, Deduction *found);

/* For the nine rows or columns, the digits in each of a line's three crossings with a box. */
typedef struct {
    Digits digits[9][3];
} Crossings;

static inline Crossings crossings_of(const Board *board, House first_line)
{
    int along = first_line == FIRST_ROW ? 1 : 9;
    int across = first_line == FIRST_ROW ? 9 : 1;
    Crossings crossings;
    for (int line = 0; line < 9; line++) {
        for (int third = 0; third < 3; third++) {
            Cell cell = line * across + third * 3 * along;
            crossings.digits[line][third] = board_digits(board, cell) |
                                            board_digits(board, cell + along) |
                                            board_digits(board, cell + 2 * along);
        }
    }
    return crossings;
}

/* The digits of a crossing that the rest of its box lacks and the rest of its line has, which is
 * pointing; or the other way round, which is claiming. */
static inline Digits locked_in(const Crossings *crossings, int line, int third, bool pointing)
{
    const Digits(*digits)[3] = crossings->digits;
    int top = line / 3 * 3;
    Digits in_line = digits[line][(third + 1) % 3] | digits[line][(third + 2) % 3];
    Digits in_box = digits[top + (line + 1) % 3][third] | digits[top + (line + 2) % 3][third];
    return digits[line][third] & (pointing ? in_line & ~in_box : in_box & ~in_line);
}

/* Each base in turn, which is a box for pointing and otherwise a line, with the three covers that
 * cross it. Unrolled, every index is a constant. */
static inline __attribute__((always_inline)) bool try_crossings(const Board *board,
                                                                const Crossings *crossings,
                                                                House first_line, bool pointing,
                                                                LockTest *test, Deduction *found)
{
#pragma GCC unroll 27
    for (int turn = 0; turn < 27; turn++) {
        int base = turn / 3;
        /* Where the base is a box: its band or stack, and its place along that. */
        int chute = first_line == FIRST_ROW ? base / 3 : base % 3;
        int along = first_line == FIRST_ROW ? base % 3 : base / 3;
        int line = pointing ? 3 * chute + turn % 3 : base;
        int third = pointing ? along : turn % 3;
        House box = box_of(house_cell(first_line + line, 3 * third));
        FOR_EACH_DIGIT (digit, locked_in(crossings, line, third, pointing))
            if (test(board,
                     pointing ? (Lock){box, first_line + line, digit}
                              : (Lock){first_line + line, box, digit},
                     found))
                return true;
    }
    return false;
}

static Cells victims_of(const Board *board, Lock lock)
{
    return board->candidates.with[lock.digit] & house_cells(lock.cover) & ~house_cells(lock.base);
}

static bool remove_victims(const Board *board, Lock lock, Deduction *found)
{
    bool pointing = house_is_box(lock.base);
    return deduce_clearing(found, pointing ? "Pointing" : "Claiming", value_of(pointing ? 26 : 28),
                           board, digit_bit(lock.digit), victims_of(board, lock));
}

static bool place_single_left(const Board *board, Lock lock, Deduction *found)
{
    Houses same_kind = (Houses)ALL_MEMBERS << (lock.base / 9 * 9);
    Cells survivors = board->candidates.with[lock.digit] & ~house_cells(lock.cover);
    FOR_EACH_HOUSE (sibling, houses_meeting(victims_of(board, lock)) & same_kind) {
        Cells left = survivors & house_cells(sibling);
        if (cells_count(left) != 1)
            continue;
        Candidate single = candidate_at(cells_first(left), lock.digit);
        return house_is_box(lock.base)
                   ? deduce_placement(found, "Direct Pointing", value_of(17), single)
                   : deduce_placement(found, "Direct Claiming", value_of(19), single);
    }
    return false;
}

static bool try_locks(const Board *board, LockTest *test, Deduction *found)
{
    Crossings columns = crossings_of(board, FIRST_COLUMN);
    if (try_crossings(board, &columns, FIRST_COLUMN, true, test, found))
        return true;
    Crossings rows = crossings_of(board, FIRST_ROW);
    return try_crossings(board, &rows, FIRST_ROW, true, test, found) ||
           try_crossings(board, &columns, FIRST_COLUMN, false, test, found) ||
           try_crossings(board, &rows, FIRST_ROW, false, test, found);
}

bool se_find_direct_locked(const Query *query, Deduction *found)
{
    return try_locks(query->board, place_single_left, found);
}

bool se_find_locked(const Query *query, Deduction *found)
{
    return try_locks(query->board, remove_victims, found);
}
