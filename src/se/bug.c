/* Bivalue universal grave. A grid in which every constraint has two members or none has no single
 * solution. So where only a few extra candidates stand between the grid and such a grave, one of
 * them is true. */
#include "se/rules.h"

enum {
    LARGEST_SET = 6
};

typedef struct {
    Candidates extras;
    Cells cells;
    Digits digits;
    Cell first; /* the cell found first, whose houses order the cells of a naked set */
} Grave;

/* An extra is recognised only in a house where no other crowded cell has its digit. */
static bool find_extras(const Board *board, Grave *grave)
{
    Cells crowded = board->open & ~candidates_cells_sized(&board->candidates, 1, 2);
    for (int turn = 0; turn < HOUSE_COUNT; turn++) {
        House house = (FIRST_BOX + turn) % HOUSE_COUNT; /* boxes, rows, columns */
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            if (bits_count(board_places(board, house, digit)) <= 2)
                continue;
            Cells holders = board->candidates.with[digit] & house_cells(house) & crowded;
            if (cells_empty(holders))
                return false;
            if (cells_count(holders) > 1)
                continue;
            if (!grave->digits)
                grave->first = cells_first(holders);
            grave->extras.with[digit] |= holders;
            grave->cells |= holders;
            grave->digits |= digit_bit(digit);
            if (bits_several(grave->digits) && cells_empty(cells_seeing_all(grave->cells)))
                return false;
        }
    }
    return grave->digits;
}

static bool is_grave_without_extras(const Board *board, const Grave *grave)
{
    Board rest = *board;
    se_board_eliminate(&rest, &grave->extras);
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        if (rest.marks.in[constraint] && bits_count(rest.marks.in[constraint]) != 2)
            return false;
    return cells_equal(candidates_cells_sized(&rest.candidates, 2, 2), board->open);
}

/* Type 4: two cells of a house share one ordinary digit, which one holds while the other takes an
 * extra. */
static bool try_type_4(const Board *board, const Grave *grave, Deduction *found)
{
    if (cells_count(grave->cells) != 2 || !houses_holding(grave->cells))
        return false;
    Candidates removed = {0};
    int shared = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Cells ordinary = board->candidates.with[digit] & grave->cells & ~grave->extras.with[digit];
        if (cells_equal(ordinary, grave->cells))
            shared++;
        else
            removed.with[digit] = ordinary;
    }
    return shared == 1 && deduce_removal(found, "BUG type 4", value_of(57), &removed);
}

/* Type 3: the crowded cells act as one that holds the extras, in a naked set. */
static bool try_type_3_in(const Board *board, const Grave *grave, House house, Deduction *found)
{
    Cells others = house_cells(house) & board->open & ~grave->cells;
    Cell listed[PEER_COUNT];
    int count = se_list_peers(grave->first, others, listed);
    for (int size = 2; size <= LARGEST_SET; size++) {
        FOR_EACH_SUBSET (chosen, (1U << count) - 1) {
            if (bits_count(chosen) != size - 1)
                continue;
            Cells outside = others;
            Digits digits = 0;
            FOR_EACH_BIT (index, chosen) {
                outside ^= cell_bit(listed[index]);
                digits |= board_digits(board, listed[index]);
            }
            if (bits_count(digits) == size && !(grave->digits & ~digits) &&
                deduce_clearing(found, "BUG type 3", value_of(57 + size - 1), board, digits,
                                outside))
                return true;
        }
    }
    return false;
}

static bool try_type_3(const Board *board, const Grave *grave, Deduction *found)
{
    for (int kind = 0; kind < 3; kind++) {
        House house = se_cell_houses[grave->first].house[kind];
        if (cells_within(grave->cells, house_cells(house)) &&
            try_type_3_in(board, grave, house, found))
            return true;
    }
    return false;
}

bool se_find_bug(const Query *query, Deduction *found)
{
    const Board *board = query->board;
    Grave grave = {0};
    if (!find_extras(board, &grave) || !is_grave_without_extras(board, &grave))
        return false;
    if (cells_count(grave.cells) == 1)
        return deduce_clearing(found, "BUG type 1", value_of(56), board, ALL_DIGITS & ~grave.digits,
                               grave.cells);
    if (bits_several(grave.digits))
        return try_type_4(board, &grave, found) || try_type_3(board, &grave, found);
    return deduce_clearing(found, "BUG type 2", value_of(57), board, grave.digits,
                           cells_seeing_all(grave.cells)) ||
           try_type_4(board, &grave, found);
}
