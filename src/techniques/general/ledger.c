#include "techniques/general/ledger.h"

#include "step/general/account.h"

static inline Equation whole_sum(const Position *pos, const Stated *stated)
{
    const Rules *rules = rules_of_grid(pos);
    const Sum *shape = stated->shape;
    Equation sum = {.total = shape ? shape->total : rules->clues[stated->clue].value};
    if (!shape)
        equation_add_cells(&sum, cells_with_total(pos, stated->clue), 1);
    for (int i = 0; shape && i < shape->term_count; i++)
        equation_add_cell(&sum, cell_of_index(rules, shape->terms[i].cell), shape->terms[i].weight);
    if (stated->is_swapped)
        equation_swap_sides(&sum);
    return sum;
}

typedef struct {
    Stated stated;
    const Stated *only;
} Holding;

/* An equation is large, so it is worked out where it will stay. */
static void add_stated(const Position *pos, Workspace *work, Ledger *ledger, int clue,
                       const Sum *shape)
{
    if (ledger->count == MOST_STATED || !cells_meet(clue_cells(pos, clue), pos->open))
        return;
    Holding *holding = work_alloc_shared(work, sizeof *holding);
    if (!holding)
        return;
    Stated *stated = &holding->stated;
    holding->only = stated;
    stated->clue = clue;
    stated->shape = shape;
    stated->is_swapped = false;
    Equation *open = &stated->open;
    *open = whole_sum(pos, stated);
    Cells stated_left = open->left;
    equation_settle(open, pos);
    if (cells_empty(open->left) || cells_empty(stated_left))
        return;
    Known *sum = &ledger->each[ledger->count++];
    sum->equation = *open;
    sum->houses = 0;
    sum->is_of_cages = false;
    sum->stated_count = 1;
    sum->stated = &holding->only;
    sum->cost = cells_count(equation_cells(open));
    if (!cells_meet(open->left, stated_left))
        equation_swap_sides(open);
}

/* These have a total, though no sum among their shapes. */
static bool has_other_total(const Clue *clue)
{
    return clue->rule == RULE_XV || clue->rule == RULE_SANDWICH || clue->rule == RULE_X_SUM;
}

static const void *build_ledger(const Position *pos, Workspace *work, int kind)
{
    const Rules *rules = rules_of_grid(pos);
    int most = rules->shapes.sum_count;
    for (int clue = 0; clue < rules->clue_count; clue++)
        most += has_other_total(&rules->clues[clue]);
    most = most < MOST_STATED ? most : MOST_STATED;
    Ledger *ledger = work_alloc_shared(work, sizeof *ledger);
    Known *each = work_alloc_shared(work, (size_t)(most + 1) * sizeof *each);
    if (!ledger || !each)
        return NULL;
    *ledger = (Ledger){0, each};
    for (int i = 0; i < rules->shapes.sum_count; i++) {
        const Sum *shape = &rules->shapes.sums[i];
        add_stated(pos, work, ledger, shape->clue, shape);
    }
    for (int clue = 0; clue < rules->clue_count; clue++)
        if (has_other_total(&rules->clues[clue]))
            add_stated(pos, work, ledger, clue, NULL);
    return work->status == NONET_OK ? ledger : NULL;
}

const Ledger *ledger_of_clues(const Position *pos, Workspace *work)
{
    return work_shared(work, pos, build_ledger, 0);
}

void step_write_sum(const Position *pos, Step *step, int index, const Known *sum)
{
    Witness *witness = &step->witness;
    step_add_cell_truths(step, equation_cells(&sum->equation));
    witness_begin(witness, ROLE_PATTERN, index);
    witness_add_cells(witness, equation_cells(&sum->equation));
    if (sum->houses) {
        witness_begin(witness, ROLE_BASE, index);
        witness_add_each(witness, ITEM_HOUSE, sum->houses);
    }
    for (int i = 0; i < sum->stated_count; i++) {
        Equation whole = whole_sum(pos, sum->stated[i]);
        witness_add_stated(witness, index, &whole);
        step_cite(step, sum->stated[i]->clue);
    }
}

Search step_submit_losses(const Position *pos, StepSink *sink, Step *step, const Candidates *losses)
{
    step->eliminate = *losses;
    step_cite_rivalries(step, pos);
    FOR_EACH_CELL (cell, candidates_cells(losses)) {
        Digits left = pos->digits[cell] & (Digits)~candidates_digits(losses, cell_bit(cell));
        if (bits_count(left) != 1 || !cells_has(witness_cells(&step->witness, ROLE_PATTERN), cell))
            continue;
        Candidate last = candidate_at(cell, bits_first(left));
        Candidates rivals = rivals_of(pos, last);
        step_place(step, last);
        candidates_remove_all(&step->eliminate, &rivals);
    }
    return step_submit(sink, step);
}
