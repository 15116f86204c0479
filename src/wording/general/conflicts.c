/* The techniques that strike out combinations. */
#include "wording/general/accounts.h"
#include "wording/techniques/technique.h"

static Chosen tell_locked_digits(Speech *out, const Position *pos, const Step *step,
                                 const Party *cage)
{
    Chosen left = all_combinations(&cage->list);
    FOR_EACH_PART (reason, &step->witness, ROLE_REASON) {
        Constraint truth = part_item(&step->witness, reason, ITEM_CONSTRAINT, 0);
        House house = constraint_house(truth);
        Digit digit = constraint_digit(truth);
        Chosen struck = left & combinations_lacking(&cage->list, digit);
        say_locked_in_cells(out, house, digit, places_in(pos, house, digit),
                            combination_phrases(out, cage, struck));
        left &= ~struck;
    }
    return left;
}

/* Where a cage may have a neighbour's digits; or none, if the neighbour sees the whole cage. */
static Cells places_that_matter(const Position *pos, Cells cage, Cell neighbour)
{
    Candidates places = candidates_in(pos, pos->digits[neighbour], cage);
    return cells_within(cage, peers_of(pos, neighbour)) ? NO_CELLS : candidates_cells(&places);
}

static Chosen tell_starving(Speech *out, const Position *pos, const Step *step, const Party *cage,
                            Chosen left)
{
    FOR_EACH_PART (pattern, &step->witness, ROLE_PATTERN) {
        Party other;
        if (!pattern->index || !party_read(pos, step, pattern, &other))
            continue;
        Chosen struck = left & combinations_starving(pos, &cage->list, &other.list);
        Phrases named = combination_phrases(out, cage, struck);
        Cells cells = other.list.cells;
        if (other.account.kind == ACCOUNT_CELL) {
            say_starves_cell(out, cells_first(cells), digits_in(pos, cells),
                             places_that_matter(pos, cage->list.cells, cells_first(cells)), named);
        } else if (struck) {
            tell_party(out, pos, step, &other);
            say_starves_cage(out, named, cage->list.cells, cells);
        }
        left &= ~struck;
    }
    return left;
}

static void tell_combination_conflict(Speech *out, const Position *pos, const Step *step)
{
    Party cage;
    party_read(pos, step, step->witness.parts, &cage);
    tell_party(out, pos, step, &cage);
    Chosen left = tell_starving(out, pos, step, &cage, tell_locked_digits(out, pos, step, &cage));
    if (left != all_combinations(&cage.list))
        say_combinations_left(out, combination_phrases(out, &cage, left));

    Cells cells = cage.list.cells;
    Candidates losses = step_losses(pos, step);
    Digits lost = candidates_digits(&losses, ALL_CELLS);
    if (cells_meet(candidates_cells(&losses), cells)) {
        (lost & digits_in_any(&cage.list, left) ? say_must_fit
                                                : say_so)(out, narrowing_of(out, pos, step));
        return;
    }
    Candidates places = candidates_in(pos, lost, cells);
    say_must_hold(out, __builtin_popcountll(left), all_of(needs_of(out, &places)));
    say_so(out, conclusion_of(out, step));
}

static void tell_killer_pair(Speech *out, const Position *pos, const Step *step)
{
    FOR_EACH_PART (pattern, &step->witness, ROLE_PATTERN) {
        Party party;
        party_read(pos, step, pattern, &party);
        Cells cells = party.account.cells;
        if (party.account.kind == ACCOUNT_CELL)
            say_cell_beside(out, cells_first(cells), digits_in(pos, cells));
        else
            tell_party(out, pos, step, &party);
    }
    say_killer_pair(out, candidates_digits(&step->eliminate, ALL_CELLS), conclusion_of(out, step));
}

const Wording combination_conflict_wording = {tell_combination_conflict, write_accounts};
const Wording killer_pair_wording = {tell_killer_pair, write_accounts};
