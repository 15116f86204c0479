/* What clues and sums do inside a derivation. */
#include "wording/clues.h"
#include "wording/general/accounts.h"

enum {
    MOST_SUMS_TO_TELL = 3,
    MOST_CELLS_TO_TELL = 3
};

/* The cells' candidates by the time that a derivation comes to this part. Inner nets that have
 * ended by then leave only their results. */
static Candidates live_at(const Position *pos, const Witness *witness, const Part *part)
{
    Candidates live = pos->candidates;
    for (int depth = part->index - role_is_assumption(part->role);
         depth >= 0 && part-- > witness->parts;) {
        if (part->index > depth)
            continue;
        Candidates named = part_candidates(witness, part);
        if (part->role == ROLE_TRUE || part->role == ROLE_ASSUME_TRUE)
            named = rivals_of_any(pos, &named);
        candidates_remove_all(&live, &named);
        depth -= role_is_assumption(part->role);
    }
    return live;
}

/* The clue that a part rests on, or NO_CLUE for a sum that was worked out. */
static int binding_clue(const Position *pos, const Step *step, const Part *part, Account *account)
{
    const Witness *witness = &step->witness;
    if (!account_numbered(pos, witness, part_item(witness, part, ITEM_NUMBER, 0), account))
        return clue_at(pos, step, part_cells(witness, part));
    if (account->kind == ACCOUNT_DERIVED)
        return NO_CLUE;
    Equation stated = account_stated(witness, account, 0);
    return clue_stating(pos, step, &stated);
}

static Phrases say_binding(Speech *out, const Position *pos, const Step *step, const Part *part)
{
    Account account;
    int clue = binding_clue(pos, step, part, &account);
    return clue == NO_CLUE ? say_named_sum(out, say_equation(CLAUSE(out), &account.equation))
                           : say_clue_and_total(out, pos, clue);
}

Phrases say_clue_inference(Speech *out, const Position *pos, const Step *step, const Part *part)
{
    Phrases binding = say_binding(CLAUSE(out), pos, step, part);
    Cells cells = part_cells(&step->witness, part);
    Candidates live = live_at(pos, &step->witness, part);
    Candidates victims = part_candidates(&step->witness, part);
    Phrases claims = phrases_for(out);
    if (part->role == ROLE_CONTRADICTION) {
        Candidates lost = candidates_in(pos, all_digits(pos), cells);
        candidates_remove_all(&lost, &live);
        say_narrowings(&claims, &pos->candidates, &lost, &lost, true);
        return claims.count && claims.count <= MOST_CELLS_TO_TELL
                   ? say_clue_unmet_as(out, binding, say_all_of(CLAUSE(out), claims))
                   : say_clue_unmet(out, binding);
    }
    say_narrowings(&claims, &live, &victims, &victims, true);
    Digits needed = candidates_digits(&victims, ALL_CELLS & ~cells);
    Phrases claim = say_all_of(CLAUSE(out), claims);
    return needed ? say_by_need(out, claim, binding, needed) : say_by_clue(out, claim, binding);
}

void tell_leading_accounts(Speech *out, const Position *pos, const Step *step)
{
    Account account;
    int derived = 0;
    for (int index = 0; account_numbered(pos, &step->witness, index, &account); index++)
        derived += account.kind == ACCOUNT_DERIVED;
    if (derived > MOST_SUMS_TO_TELL)
        say_uses_sums(out, derived);
    else
        for (int index = 0; account_numbered(pos, &step->witness, index, &account); index++)
            if (account.kind == ACCOUNT_DERIVED)
                tell_account(out, pos, step, &account);
}

Phrases with_clue_before(const Speech *out, const Step *step, const Part *part, Phrases claim)
{
    const Position *pos = out->notepad->pos;
    const Witness *witness = &step->witness;
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    for (const Part *before = part - 1; truth != NO_ITEM && before->index == part->index;
         before--) {
        if (before->role == ROLE_TRUE || before->role == ROLE_ASSUME_TRUE) {
            Candidate cause = part_item(witness, before, ITEM_CANDIDATE, 0);
            Candidates live = live_at(pos, witness, before), rivals = rivals_of(pos, cause);
            candidates_keep(&live, &rivals);
            Candidates lost = constraint_candidates(pos, truth, &live);
            FOR_EACH_CANDIDATE (member, &lost)
                if (clue_parting(pos, cause, member) != NO_CLUE)
                    return with_clue_parting(out, pos, claim, cause, member);
        }
        if (role_is_assumption(before->role))
            break;
    }
    return claim;
}

/* What a digit that a part places takes from some cells, one clue at a time. */
static void tell_losses_to(Speech *out, const Step *step, const Part *placing, Cells cells,
                           int own_clue)
{
    const Position *pos = out->notepad->pos;
    Candidate cause = part_item(&step->witness, placing, ITEM_CANDIDATE, 0);
    Candidates live = live_at(pos, &step->witness, placing);
    FOR_EACH_CLUE (clue, &step->clues) {
        Candidates lost = {0};
        Candidates exposed = candidates_in(pos, all_digits(pos), cells);
        candidates_keep(&exposed, &live);
        FOR_EACH_CANDIDATE (candidate, &exposed)
            if (clue != own_clue && clue_parting(pos, cause, candidate) == clue)
                candidates_add(&lost, candidate);
        if (candidates_empty(&lost))
            continue;
        Phrases claims = phrases_for(out);
        say_narrowings(&claims, &live, &lost, &lost, false);
        say_follows(out, say_by_clue(CLAUSE(out), say_all_of(CLAUSE(out), claims),
                                     say_clue_and_total(CLAUSE(out), pos, clue)));
    }
}

void tell_silent_losses(Speech *out, const Step *step, const Part *part)
{
    const Witness *witness = &step->witness;
    Cells untold = part_cells(witness, part);
    if (cells_empty(untold))
        return;
    Account account;
    int own_clue = binding_clue(out->notepad->pos, step, part, &account);
    for (const Part *before = part - 1; before->index == part->index; before--) {
        untold &= ~part_cells(witness, before);
        if (before->role == ROLE_TRUE || before->role == ROLE_ASSUME_TRUE) {
            untold &= ~cell_bit(candidate_cell(part_item(witness, before, ITEM_CANDIDATE, 0)));
            tell_losses_to(out, step, before, untold, own_clue);
        }
        if (role_is_assumption(before->role))
            break;
    }
}

bool is_told_already(const Position *pos, const Witness *witness, const Part *part)
{
    if (part->role != ROLE_TRUE)
        return false;
    Cells cell = cell_bit(candidate_cell(part_item(witness, part, ITEM_CANDIDATE, 0)));
    for (const Part *before = part - 1;
         before->index == part->index && !role_is_assumption(before->role); before--) {
        Candidates victims = part_candidates(witness, before);
        if (before->role != ROLE_REASON || !candidates_digits(&victims, cell))
            continue;
        Candidates live = live_at(pos, witness, before);
        candidates_remove_all(&live, &victims);
        return bits_count(candidates_digits(&live, cell)) == 1;
    }
    return false;
}
