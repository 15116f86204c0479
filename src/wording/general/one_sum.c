/* The techniques that argue from one sum. */
#include <stdlib.h>

#include "techniques/general/limits.h"
#include "wording/general/accounts.h"
#include "wording/techniques/technique.h"

/* The extreme digits of the tallies on one side, but for one cell. */
static Working reach_of(const Speech *speech, const Position *pos, const Step *step,
                        const Equation *sum, Cells cells, bool highest)
{
    Working working = working_for(speech);
    FOR_EACH_PART (part, &step->witness, ROLE_TALLY) {
        Cells group = part_cells(&step->witness, part) & cells;
        FOR_EACH_DIGIT (digit, extreme_digits(pos, group, highest))
            working_add(&working, abs(sum->weights[cells_first(group)]) * face_value(digit));
    }
    return working;
}

static void say_reach(Speech *out, const Equation *sum, Cells cells, bool highest,
                      const Working *working)
{
    bool is_plain = true;
    FOR_EACH_CELL (cell, cells)
        is_plain &= abs(sum->weights[cell]) == 1;
    Phrases worked = say_working(CLAUSE(out), working);
    if (!is_plain)
        say_terms_reach(out, terms_of(out, sum, cells), highest, worked);
    else if (!cells_empty(cells))
        say_cells_reach(out, cells, highest, worked);
}

/* A cell is highest when the rest of its side is lowest, and the other side highest. */
static void tell_limits(Speech *out, const Position *pos, const Step *step, const Equation *sum)
{
    Candidates losses = step_losses(pos, step);
    Cells targets = candidates_cells(&losses);
    Cell first = cells_first(targets);
    bool is_left = sum->weights[first] > 0;
    bool is_ceiling = is_left == !witness_part(&step->witness, ROLE_TALLY)->index;
    Cells own = (is_left ? sum->left : sum->right) & ~cell_bit(first);
    Cells opposite = is_left ? sum->right : sum->left;
    Working beside = reach_of(out, pos, step, sum, own, !is_ceiling);
    Working across = reach_of(out, pos, step, sum, opposite, is_ceiling);

    bool are_alike = true;
    FOR_EACH_CELL (cell, targets) {
        Cells others = (own | cell_bit(first)) & ~cell_bit(cell);
        are_alike &=
            list_ends_with(reach_of(out, pos, step, sum, others, !is_ceiling).gains, beside.gains);
    }
    Phrases rest =
        are_alike ? say_working(CLAUSE(out), &beside) : say_amount(CLAUSE(out), beside.total);
    Working room = working_for(out);
    working_add(&room, across.total);
    working_add(&room, is_left ? sum->total : -sum->total);
    working_add(&room, -beside.total);
    Phrases limit = say_working(CLAUSE(out), &room);
    int weight = abs(sum->weights[first]);

    if (weight == 1 && cells_count(targets) > 2 && cells_equal(targets, equation_cells(sum))) {
        say_any_so_many(out, cells_count(own), targets, !is_ceiling, rest, limit);
    } else {
        Phrases limits = phrases_for(out);
        say_reach(&limits, sum, opposite, is_ceiling, &across);
        if (cells_count(targets) == 1)
            say_reach(&limits, sum, own, !is_ceiling, &beside);
        else if (weight == 1 && cells_count(own) == 1)
            say_each_reaches(&limits, targets, !is_ceiling, rest);
        else
            (cells_empty(opposite) ? say_others_make : say_others_reach)(&limits, targets,
                                                                         !is_ceiling, rest);
        say_limits_here(out, all_of(limits));
        say_limit_left(out, weight, targets, is_ceiling, limit);
    }
    if (weight > 1 || !candidates_empty(&step->place))
        say_therefore(out, narrowing_of(out, pos, step));
}

static void tell_one_sum(Speech *out, const Position *pos, const Step *step)
{
    Party party;
    const Account *account = &party.account;
    bool has_list = party_read(pos, step, step->witness.parts, &party);
    bool is_run = account->kind == ACCOUNT_RUN, is_last = cells_count(account->cells) == 1;
    bool by_limits = witness_part(&step->witness, ROLE_TALLY);
    Candidates losses = step_losses(pos, step);
    if (is_run ||
        (has_list && !is_last && !by_limits && party.list.count <= MOST_EASY_COMBINATIONS)) {
        bool by_sets = !(candidates_digits(&losses, ALL_CELLS) &
                         digits_in_any(&party.list, all_combinations(&party.list)));
        tell_party(out, pos, step, &party);
        if (by_sets || is_run || !tell_remainders(out, pos, step, &account->equation))
            (by_sets ? say_so : say_must_fit)(out, narrowing_of(out, pos, step));
        return;
    }
    tell_account(out, pos, step, account);
    if (by_limits)
        tell_limits(out, pos, step, &account->equation);
    else if (is_last && !equation_is_plain(&account->equation))
        say_so(out, conclusion_of(out, step));
    else if (!is_last && !tell_remainders(out, pos, step, &account->equation))
        say_must_balance(out, narrowing_of(out, pos, step));
}

const Wording one_sum_wording = {tell_one_sum, write_accounts};
