/* What clues and sums do inside a derivation (witness/derivation.c), and the chains that are made
 * of that. A chain is a derivation of one branch with no inner net, in which each inference needs
 * something that the one before it removed. */
#include "proof/clues.h"
#include "proof/general/addition.h"
#include "proof/general/digit_sets.h"
#include "proof/witness/derivation.h"

enum {
    MOST_ACCOUNTS = 1000
};

static bool names_account(const Witness *witness, const Part *from, int index)
{
    for (const Part *part = from; part < witness->parts + witness->part_count; part++)
        if ((part->role == ROLE_REASON || part->role == ROLE_CONTRADICTION) &&
            part_item(witness, part, ITEM_NUMBER, 0) == index)
            return true;
    return false;
}

/* An account's parts hold houses, or else cells and numbers, and a pattern cells alone. */
static bool has_stray_item(const Witness *witness, const Part *part)
{
    int read = part_count(witness, part, part->role == ROLE_BASE ? ITEM_HOUSE : ITEM_CELL);
    if (part->role != ROLE_BASE && part->role != ROLE_PATTERN)
        read += part_count(witness, part, ITEM_NUMBER);
    return read != part->item_count;
}

Fault check_leading_accounts(const Position *pos, const Step *step, int *next)
{
    const Witness *witness = &step->witness;
    const Part *part;
    for (int index = 0; (part = witness_take(witness, next, ROLE_PATTERN, index)); index++) {
        Account account;
        Fault fault = account_check(pos, step, part, &account);
        if (fault)
            return fault;
        if (account.kind < ACCOUNT_CLUE || cells_count(account.cells) > MOST_ADDENDS ||
            index == MOST_ACCOUNTS || !names_account(witness, account.end, index))
            return "starts with a sum that it does not or cannot use";
        for (; part < account.end; part++)
            if (has_stray_item(witness, part))
                return "has something in a sum that is no part of it";
        *next = (int)(account.end - witness->parts);
    }
    return NULL;
}

/* What binds the cells of one inference. */
typedef struct {
    Cells cells;
    bool is_sum, has_sets;
    DigitSets sets;
    Addition addition;
} Binding;

static bool read_binding(const Position *pos, const Step *step, const Part *part, Binding *binding)
{
    const Witness *witness = &step->witness;
    int index = part_item(witness, part, ITEM_NUMBER, 0);
    binding->cells = part_cells(witness, part);
    binding->is_sum = index != NO_ITEM;
    if (!binding->is_sum)
        return cites_clue_at(pos, step, binding->cells);
    Account account;
    if (!account_numbered(pos, witness, index, &account) ||
        !cells_equal(account.cells, binding->cells))
        return false;
    binding->has_sets = digit_sets_list(pos, step, &account, &binding->sets);
    if (!binding->has_sets)
        binding->addition = addition_of(pos, step, &account.equation);
    return true;
}

static bool may_be_met(const Position *pos, const Step *step, const Binding *binding,
                       const Candidates *live)
{
    if (!binding->is_sum)
        return !clues_cannot_be_met(pos, step, binding->cells, live);
    return binding->has_sets ? digit_sets_fit(&binding->sets, live)
                             : addition_may_fit(&binding->addition, live);
}

Fault check_clue_inference(const Position *pos, const Step *step, const Part *part,
                           const Candidates *live)
{
    Binding binding;
    Candidates victims = part_candidates(&step->witness, part);
    if (!read_binding(pos, step, part, &binding) ||
        (part->role == ROLE_CONTRADICTION) != candidates_empty(&victims) ||
        cells_count(binding.cells) + candidates_count(&victims) + binding.is_sum !=
            part->item_count)
        return "has a reason that is not a clue which it cites";
    if (part->role == ROLE_CONTRADICTION && may_be_met(pos, step, &binding, live))
        return "calls a clue broken that can still be met";
    FOR_EACH_CANDIDATE (victim, &victims) {
        Candidates left = *live;
        remove_proved_rivals(pos, step, victim, &left);
        if (may_be_met(pos, step, &binding, &left))
            return "removes a candidate that its clue does not rule out";
    }
    return NULL;
}

static bool needs_any(const Position *pos, const Witness *witness, const Part *part,
                      const Candidates *lost)
{
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    return truth == NO_ITEM ? cells_meet(part_cells(witness, part), candidates_cells(lost))
                            : constraint_count_in(pos, truth, lost) > 0;
}

Fault check_clue_chain(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Replay seen;
    Fault fault = derivation_replay(pos, step, 0, &seen);
    if (fault)
        return fault;
    if (seen.form != FORM_CONTRADICTION || seen.locks || seen.nesting ||
        !candidates_empty(&step->place))
        return "does not assume one candidate and refute it, with no inner net";
    const Part *first = witness_part(witness, ROLE_ASSUME_TRUE);
    const Part *end = witness->parts + witness->part_count;
    Candidates live = pos->candidates, lost = {0};
    for (const Part *part = first; part < end; part++) {
        if (part > first && !needs_any(pos, witness, part, &lost))
            return "has a link that does not follow from the one before";
        Candidates before = live, named = part_candidates(witness, part);
        if (part->role == ROLE_REASON)
            candidates_remove_all(&live, &named);
        else if (part->role != ROLE_CONTRADICTION)
            remove_proved_rivals(pos, step, candidates_first(&named), &live);
        lost = candidates_except(&before, &live);
    }
    if (end - first - 1 > most_clue_links(step->technique))
        return "has too many links";
    return step_cites_any(step) ? NULL : "goes through no clue";
}
