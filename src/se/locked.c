/* Pointing and claiming. Where a digit's places in one house all lie in a second, the digit is in
 * their crossing, and so nowhere else in the second. The direct forms place the hidden single that
 * this leaves in a house parallel to the first, and remove nothing. */
#include <limits.h>

#include "se/rules.h"
#include "techniques/shared/trial.h"

/* A digit confined to the crossing of two houses, with candidates to lose in the cover. */
typedef struct {
    House base, cover;
    Digit digit;
} Lock;

typedef bool LockTest(const Board *board, Lock lock, Deduction *found);

/* Pointing comes before claiming, and within each the locks on columns before those on rows. */
static int turn_of(Lock lock)
{
    bool claiming = !house_is_box(lock.base);
    bool on_a_row = bits_has(ALL_ROWS, claiming ? lock.base : lock.cover);
    return ((2 * claiming + on_a_row) * HOUSE_COUNT + lock.base) * HOUSE_COUNT + lock.cover;
}

static bool try_locks(const Query *query, LockTest *test, Deduction *found)
{
    const Board *board = query->board;
    int first = INT_MAX;
    FOR_EACH_DIGIT (digit, query->changes->digits) {
        for (House base = 0; base < HOUSE_COUNT; base++) {
            Members places = board_places(board, base, digit);
            if (!places || !trial_segment_holding(house_constraint(base, digit), places))
                continue;
            FOR_EACH_HOUSE (
                cover, houses_locking(base, board->candidates.with[digit] & house_cells(base))) {
                Lock lock = {base, cover, digit};
                if (turn_of(lock) < first && test(board, lock, found))
                    first = turn_of(lock);
            }
        }
    }
    return first != INT_MAX;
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
    return try_locks(query, place_single_left, found);
}

bool se_find_locked(const Query *query, Deduction *found)
{
    return try_locks(query, remove_victims, found);
}
