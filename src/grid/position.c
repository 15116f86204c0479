#include "grid/position.h"

#include <assert.h>

static void remove_digit(Position *pos, Digit digit, Cells cells)
{
    Cells losing = cells & cells_with(pos, digit);
    pos->candidates.with[digit] ^= losing;
    pos->bivalue &= ~losing;
    FOR_EACH_CELL (cell, losing) {
        pos->digits[cell] ^= digit_bit(digit);
        uint64_t two_left = -(uint64_t)(bits_count(pos->digits[cell]) == 2);
#if LARGE_BUILD
        pos->bivalue[cell / 64] |= UINT64_C(1) << cell % 64 & two_left;
#else
        pos->bivalue |= cell_bit(cell) & two_left;
#endif
    }
}

void position_place(Position *pos, Candidate candidate)
{
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    assert(pos->value[cell] == NO_DIGIT);

    Cells others = ~cell_bit(cell);
#if LARGE_BUILD
    FOR_EACH_DIGIT (each, pos->digits[cell])
        pos->candidates.with[each][cell / 64] &= others[cell / 64];
#else
    for (Digit each = 0; each < DIGIT_COUNT; each++)
        pos->candidates.with[each] &= others;
#endif
    pos->open &= others;
    pos->bivalue &= others;
    pos->digits[cell] = 0;
    pos->value[cell] = (int8_t)digit;
    pos->placed.with[digit] |= cell_bit(cell);
    remove_digit(pos, digit, peers_of(pos, cell));
#if GENERAL_BUILD
    FOR_EACH_BOND (bond, pos, cell)
        if (bond->is_direct)
            FOR_EACH_DIGIT (rival, bond_rivals(pos, bond, digit) & pos->digits[bond->other])
                remove_digit(pos, rival, cell_bit(bond->other));
#endif
}

void position_give(Position *pos, Candidate candidate)
{
    position_place(pos, candidate);
    pos->givens |= cell_bit(candidate_cell(candidate));
}

void position_eliminate(Position *pos, Candidate candidate)
{
    remove_digit(pos, candidate_digit(candidate), cell_bit(candidate_cell(candidate)));
}

void position_eliminate_all(Position *pos, const Candidates *candidates)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        remove_digit(pos, digit, candidates->with[digit]);
}

void position_options(const Position *pos, Digits options[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        options[cell] = options_at(pos, cell);
}

Cell position_tightest_cell(const Position *pos)
{
    assert(!position_solved(pos));
    Cell tightest = cells_first(pos->open);
    FOR_EACH_CELL (cell, pos->open)
        if (bits_count(pos->digits[cell]) < bits_count(pos->digits[tightest]))
            tightest = cell;
    return tightest;
}

int position_conflicts(const Position *pos, Conflict conflicts[MAX_CONFLICTS])
{
    int count = 0;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            Cells cells = pos->placed.with[digit] & house_cells(pos, house);
            if (cells_count(cells) > 1 && count < MAX_CONFLICTS)
                conflicts[count++] = (Conflict){cells, house, digit};
        }
    }
    return count;
}

#if !GENERAL_BUILD
Position position_empty(void)
{
    Position pos = {.candidates = candidates_of(ALL_DIGITS, ALL_CELLS), .open = ALL_CELLS};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        pos.digits[cell] = ALL_DIGITS;
        pos.value[cell] = NO_DIGIT;
    }
    return pos;
}

Position position_without_marks(const Position *pos)
{
    Position plain = position_empty();
    FOR_EACH_CANDIDATE (candidate, &pos->placed)
        position_place(&plain, candidate);
    plain.givens = pos->givens;
    return plain;
}

bool position_has_conflict(const Position *pos)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        if (cells_meet(pos->placed.with[digit], cells_seeing_any(pos, pos->placed.with[digit])))
            return true;
    return false;
}
#endif
