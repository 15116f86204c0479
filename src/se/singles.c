/* Singles: a constraint with one member left must hold it. */
#include <string.h>

#include "se/rules.h"

enum {
    LAST_CELL_TENTHS = 10,
    BOX_SINGLE_TENTHS = 12,
    LINE_SINGLE_TENTHS = 15,
    NAKED_SINGLE_TENTHS = 23,
    GROUP_SIZE = 81 /* the constraints of the cells, or of one kind of house */
};

typedef Members EightMasks __attribute__((vector_size(16)));
typedef uint8_t EightFlags __attribute__((vector_size(8)));

/* The first constraint of a group that has exactly one member, or NO_CONSTRAINT. */
static Constraint first_single(const Marks *marks, Constraint group)
{
    for (int at = 0; at < GROUP_SIZE; at += 8) {
        EightMasks masks;
        memcpy(&masks, &marks->in[group + at], sizeof masks);
        EightMasks single = ((masks & (masks - 1)) == 0) & (masks != 0);
        uint64_t flags = (uint64_t) __builtin_convertvector(single, EightFlags);
        if (flags) {
            int index = at + __builtin_ctzll(flags) / 8;
            return index < GROUP_SIZE ? group + index : NO_CONSTRAINT;
        }
    }
    return NO_CONSTRAINT;
}

static Candidate only_member(const Marks *marks, Constraint constraint)
{
    return constraint_member(constraint, bits_first(marks->in[constraint]));
}

bool se_find_hidden_single(const Board *board, Deduction *found)
{
    static const char name[] = "Hidden Single";
    if (board->nearly_full) {
        House house = scan_turn(bits_first(scan_turns(board->nearly_full)));
        Cell cell = house_cell(house, bits_first(board->open_in[house]));
        return deduce_placement(found, name, value_of(LAST_CELL_TENTHS),
                                only_member(&board->marks, cell_constraint(cell)));
    }
    for (House first = FIRST_BOX; first >= FIRST_ROW; first -= 9) {
        Constraint single = first_single(&board->marks, house_constraint(first, 0));
        if (single != NO_CONSTRAINT)
            return deduce_placement(
                found, name, value_of(first == FIRST_BOX ? BOX_SINGLE_TENTHS : LINE_SINGLE_TENTHS),
                only_member(&board->marks, single));
    }
    return false;
}

bool se_find_naked_single(const Query *query, Deduction *found)
{
    const Marks *marks = &query->board->marks;
    Constraint single = first_single(marks, cell_constraint(0));
    return single != NO_CONSTRAINT &&
           deduce_placement(found, "Naked Single", value_of(NAKED_SINGLE_TENTHS),
                            only_member(marks, single));
}
