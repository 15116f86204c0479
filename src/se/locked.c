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

static inline void fill_crossings(Crossings *crossings, const Board *board, House first_line)
{
    int along = first_line == FIRST_ROW ? 1 : 9;
    int across = first_line == FIRST_ROW ? 9 : 1;
    for (int line = 0; line < 9; line++) {
        for (int third = 0; third < 3; third++) {
            Cell cell = line * across + third * 3 * along;
            crossings->digits[line][third] = board_digits(board, cell) |
                                             board_digits(board, cell + along) |
                                             board_digits(board, cell + 2 * along);
        }
    }
}

/* The digits that occur in exactly one of three sets. */
static inline Digits in_just_one(Digits a, Digits b, Digits c)
{
    return (a ^ b ^ c) & ~(a & b & c);
}

typedef struct {
    Digits in_box[9][3];  /* by box and line within it, what is confined there by the box */
    Digits in_line[9][3]; /* by line and box along it, what is confined there by the line */
    House first_line;
    bool any_in_box, any_in_line;
} Locks;

static inline int box_on(House first_line, int line, int third)
{
    return first_line == FIRST_ROW ? line / 3 * 3 + third : third * 3 + line / 3;
}

static inline void gather_locks(Locks *locks, const Board *board, House first_line)
{
    Crossings crossings;
    fill_crossings(&crossings, board, first_line);
    Digits any_in_box = 0;
    Digits any_in_line = 0;
    for (int top = 0; top < 9; top += 3) {
        Digits(*chute)[3] = &crossings.digits[top];
        Digits by_line[3];
        Digits by_box[3];
        for (int i = 0; i < 3; i++) {
            by_line[i] = in_just_one(chute[i][0], chute[i][1], chute[i][2]);
            by_box[i] = in_just_one(chute[0][i], chute[1][i], chute[2][i]);
        }
        for (int i = 0; i < 3; i++) {
            for (int third = 0; third < 3; third++) {
                any_in_box |= locks->in_box[box_on(first_line, top, third)][i] =
                    chute[i][third] & by_box[third] & ~by_line[i];
                any_in_line |= locks->in_line[top + i][third] =
                    chute[i][third] & by_line[i] & ~by_box[third];
            }
        }
    }
    locks->first_line = first_line;
    locks->any_in_box = any_in_box;
    locks->any_in_line = any_in_line;
}

static bool try_pointing(const Board *board, const Locks *locks, LockTest *test, Deduction *found)
{
    for (int box = 0; box < 9 && locks->any_in_box; box++) {
        House top = locks->first_line + (locks->first_line == FIRST_ROW ? box / 3 : box % 3) * 3;
        for (int i = 0; i < 3; i++)
            FOR_EACH_DIGIT (digit, locks->in_box[box][i])
                if (test(board, (Lock){FIRST_BOX + box, top + i, digit}, found))
                    return true;
    }
    return false;
}

static bool try_claiming(const Board *board, const Locks *locks, LockTest *test, Deduction *found)
{
    for (int line = 0; line < 9 && locks->any_in_line; line++) {
        for (int third = 0; third < 3; third++) {
            House box = FIRST_BOX + box_on(locks->first_line, line, third);
            FOR_EACH_DIGIT (digit, locks->in_line[line][third])
                if (test(board, (Lock){locks->first_line + line, box, digit}, found))
                    return true;
        }
    }
    return false;
}

static bool try_locks(const Board *board, LockTest *test, Deduction *found)
{
    Locks columns;
    gather_locks(&columns, board, FIRST_COLUMN);
    if (try_pointing(board, &columns, test, found))
        return true;
    Locks rows;
    gather_locks(&rows, board, FIRST_ROW);
    return try_pointing(board, &rows, test, found) || try_claiming(board, &columns, test, found) ||
           try_claiming(board, &rows, test, found);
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

bool se_find_direct_locked(const Query *query, Deduction *found)
{
    return try_locks(query->board, place_single_left, found);
}

bool se_find_locked(const Query *query, Deduction *found)
{
    return try_locks(query->board, remove_victims, found);
}
