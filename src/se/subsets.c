/* Naked sets, hidden sets and fish. Each looks at nine masks: a house's cells, a house's digits, or
 * a digit's lines. Where n of them have only n members between them, they use those members up, and
 * the other masks lose them. A direct hidden set places the single that this leaves instead. */
#include "se/rules.h"
#include "techniques/shared/locks.h"

typedef struct {
    const char *name;
    int tenths;
} Label;

enum {
    SMALLEST_SET = 2
};

static const Label naked_labels[] = {{"Naked Pair", 30}, {"Naked Triplet", 36}, {"Naked Quad", 50}};
static const Label fish_labels[] = {{"X-Wing", 32}, {"Swordfish", 38}, {"Jellyfish", 52}};
static const Label hidden_labels[] = {
    {"Hidden Pair", 34}, {"Hidden Triplet", 40}, {"Hidden Quad", 54}};
static const Label direct_labels[] = {{"Direct Hidden Pair", 20}, {"Direct Hidden Triplet", 25}};

typedef struct {
    Members bases, covers;
    Members losers; /* the other masks that it affects; none if there is no set */
} LockedSet;

/* Sudoku Explainer meets the sets in increasing order of their bases, read as a number. */
static LockedSet first_set(const Members masks[HOUSE_SIZE], int size, bool direct)
{
    LockedSet first = {.bases = ALL_MEMBERS};
    for (LockWalk lock = walk_locks(masks, size, size); walk_next_lock(&lock);) {
        Members losers = lock_losers(&lock);
        FOR_EACH_BIT (loser, direct ? losers : 0)
            if (bits_count(masks[loser] & ~lock.covers) != 1)
                losers ^= 1U << loser;
        if (losers && lock.bases < first.bases)
            first = (LockedSet){lock.bases, lock.covers, losers};
    }
    return first;
}

static bool report(Deduction *found, const Query *query, const Label *labels, Digits digits,
                   Cells cells)
{
    const Label *label = &labels[query->size - SMALLEST_SET];
    return deduce_clearing(found, label->name, value_of(label->tenths), query->board, digits,
                           cells);
}

bool se_find_naked_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, scan_turns(houses_meeting(query->changes->cells))) {
        House house = scan_turn(turn);
        if (!room_for_naked_set(query->board, house, query->size))
            continue;
        Members masks[HOUSE_SIZE];
        for (int i = 0; i < HOUSE_SIZE; i++)
            masks[i] = board_digits(query->board, house_cell(house, i));
        LockedSet set = first_set(masks, query->size, false);
        if (set.losers)
            return report(found, query, naked_labels, set.covers, house_members(house, set.losers));
    }
    return false;
}

bool se_find_hidden_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, scan_turns(houses_meeting(query->changes->cells))) {
        House house = scan_turn(turn);
        if (!room_for_hidden_set(query->board, house, query->size))
            continue;
        const Members *masks = &query->board->marks.in[house_constraint(house, 0)];
        LockedSet set = first_set(masks, query->size, false);
        if (set.losers)
            return report(found, query, hidden_labels, set.losers,
                          house_members(house, set.covers));
    }
    return false;
}

bool se_find_direct_hidden_set(const Query *query, Deduction *found)
{
    FOR_EACH_BIT (turn, scan_turns(houses_meeting(query->changes->cells))) {
        House house = scan_turn(turn);
        if (bits_count(query->board->open_in[house]) <= query->size)
            continue;
        const Members *masks = &query->board->marks.in[house_constraint(house, 0)];
        LockedSet set = first_set(masks, query->size, true);
        if (!set.losers)
            continue;
        Digit digit = bits_first(set.losers);
        Cell cell = house_cell(house, bits_first(masks[digit] & ~set.covers));
        const Label *label = &direct_labels[query->size - SMALLEST_SET];
        return deduce_placement(found, label->name, value_of(label->tenths),
                                candidate_at(cell, digit));
    }
    return false;
}

/* The lowest set of base lines wins, and only then the lowest digit. */
static bool find_fish_on(const Query *query, House first_base, House first_cover, Deduction *found)
{
    unsigned lowest = ALL_MEMBERS;
    FOR_EACH_DIGIT (digit, query->changes->digits) {
        if (!room_for_fish(query->board, digit, query->size))
            continue;
        Members masks[HOUSE_SIZE];
        for (int i = 0; i < HOUSE_SIZE; i++)
            masks[i] = board_places(query->board, first_base + i, digit);
        LockedSet set = first_set(masks, query->size, false);
        if (set.bases >= lowest)
            continue;
        lowest = set.bases;
        report(found, query, fish_labels, digit_bit(digit),
               houses_cells((Houses)set.losers << first_base) &
                   houses_cells((Houses)set.covers << first_cover));
    }
    return lowest != ALL_MEMBERS;
}

bool se_find_fish(const Query *query, Deduction *found)
{
    return find_fish_on(query, FIRST_COLUMN, FIRST_ROW, found) ||
           find_fish_on(query, FIRST_ROW, FIRST_COLUMN, found);
}
