#include "path/blockers.h"

/* A copy that was taken early may see nothing that the later ones do not. */
static Cells without_spares(const Position *pos, Cells copies, Cells cells)
{
    Cells wanted = cells & cells_seeing_any(pos, copies);
    FOR_EACH_CELL (copy, copies)
        if (cells_equal(cells & cells_seeing_any(pos, copies & ~cell_bit(copy)), wanted))
            copies &= ~cell_bit(copy);
    return copies;
}

Blockers blockers_of_digit(const Position *pos, Digit digit, Cells cells)
{
    Blockers blockers = {.suffice = false};
    Cells left = cells;
    for (;;) {
        Cell best = NO_CELL;
        int most = 0;
        FOR_EACH_CELL (copy, pos->placed.with[digit]) {
            int seen = cells_count(peers_of(pos, copy) & left);
            best = seen > most ? copy : best;
            most = seen > most ? seen : most;
        }
        if (best == NO_CELL)
            break;
        candidates_add(&blockers.digits, candidate_at(best, digit));
        left &= ~peers_of(pos, best);
    }
    blockers.digits.with[digit] = without_spares(pos, blockers.digits.with[digit], cells);
    blockers.suffice = cells_empty(left);
    return blockers;
}

static Blockers rivals_around(const Position *pos, Cell cell, Digits wanted)
{
    Blockers blockers = {.suffice = false};
    FOR_EACH_HOUSE (house, houses_of(pos, cell)) {
        FOR_EACH_DIGIT (digit, wanted & candidates_digits(&pos->placed, house_cells(pos, house))) {
            blockers.digits.with[digit] = pos->placed.with[digit] & house_cells(pos, house);
            wanted &= (Digits)~digit_bit(digit);
        }
    }
    FOR_EACH_DIGIT (digit, GENERAL_BUILD ? wanted : 0) {
        Cell by_clue = cells_first(pos->placed.with[digit] & peers_of(pos, cell));
        if (by_clue == NO_CELL)
            continue;
        blockers.digits.with[digit] = cell_bit(by_clue);
        wanted &= (Digits)~digit_bit(digit);
    }
    blockers.suffice = !wanted;
    return blockers;
}

Blockers blockers_of(const Position *pos, const Step *step)
{
    Candidate single = candidates_first(&step->place);
    if (technique_info(step->technique)->family != FAMILY_SINGLES || single == NO_CANDIDATE ||
        !step->truths.count)
        return (Blockers){.suffice = false};
    Cell cell = candidate_cell(single);
    Digit digit = candidate_digit(single);
    Constraint truth = step->truths.each[0];
    if (constraint_is_cell(truth))
        return rivals_around(pos, cell, all_digits(pos) & ~digit_bit(digit));
    Blockers blockers =
        blockers_of_digit(pos, digit, pos->open & constraint_cells(pos, truth) & ~cell_bit(cell));
    if (step->technique == TECHNIQUE_LAST_DIGIT)
        blockers.digits.with[digit] = pos->placed.with[digit];
    return blockers;
}
