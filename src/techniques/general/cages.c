#include "techniques/general/cages.h"

#include "step/general/sum_kinds.h"

static void add_sums(const Position *pos, const Ledger *ledger, Cages *cages)
{
    for (int i = 0; i < ledger->count; i++) {
        const Known *sum = &ledger->each[i];
        Cage *cage = &cages->each[cages->count];
        cage->sum = sum;
        cage->run_clue = NO_CLUE;
        cage->cost = sum->cost;
        cages->count += cells_count(sum->equation.left) > 1 &&
                        combinations_of_sum(pos, &sum->equation, &cage->list) && cage->list.count;
    }
}

static void add_run(const Position *pos, int clue, Cages *cages)
{
    Cells line = clue_cells(pos, clue);
    if (!cells_meet(line, pos->open) || !has_few_digit_sets(pos, line & pos->open))
        return;
    Cage *cage = &cages->each[cages->count];
    cage->sum = NULL;
    cage->run_clue = clue;
    cage->cost = cells_count(line & pos->open);
    combinations_of_run(pos, line, &cage->list);
    cages->count += cage->list.count > 0;
}

static const void *build_cages(const Position *pos, Workspace *work, int with_hidden)
{
    const Rules *rules = rules_of_grid(pos);
    const Ledger *clues = ledger_of_clues(pos, work);
    const Ledger *hidden =
        with_hidden ? ledger_of_leftovers(pos, work, MOST_LEFTOVER_CELLS) : &(Ledger){0};
    if (!clues || !hidden)
        return NULL;
    int most = clues->count + hidden->count + 1;
    for (int clue = 0; clue < rules->clue_count; clue++)
        most += rules->clues[clue].rule == RULE_RENBAN;
    Cages *cages = work_alloc_shared(work, sizeof *cages);
    Cage *each = work_alloc_shared(work, (size_t)most * sizeof *each);
    if (!cages || !each)
        return NULL;
    *cages = (Cages){0, each};
    add_sums(pos, clues, cages);
    for (int clue = 0; clue < rules->clue_count; clue++)
        if (rules->clues[clue].rule == RULE_RENBAN)
            add_run(pos, clue, cages);
    add_sums(pos, hidden, cages);
    return cages;
}

const Cages *cages_at(const Position *pos, Workspace *work, bool with_hidden)
{
    return work_shared(work, pos, build_cages, with_hidden);
}

void cage_of_cell(const Position *pos, Cell cell, Cage *cage)
{
    cage->sum = NULL;
    cage->run_clue = NO_CLUE;
    cage->cost = 1;
    combinations_of_cell(pos, cell, &cage->list);
}

void step_write_cage(const Position *pos, Step *step, int index, const Cage *cage)
{
    if (cage->sum) {
        step_write_sum(pos, step, index, cage->sum);
        return;
    }
    step_add_cell_truths(step, cage->list.cells);
    witness_begin(&step->witness, ROLE_PATTERN, index);
    witness_add_cells(&step->witness, cage->list.cells);
    if (cage->run_clue == NO_CLUE)
        return;
    witness_begin(&step->witness, ROLE_SET, index);
    witness_add_cells(&step->witness, clue_cells(pos, cage->run_clue));
    step_cite(step, cage->run_clue);
}

Candidates candidates_seeing_digits(const Position *pos, Cells cells, Digits digits)
{
    Candidates seeing = {0};
    FOR_EACH_DIGIT (digit, digits) {
        Cells places = cells_with(pos, digit);
        seeing.with[digit] = cells_seeing_all(pos, cells & places) & places & ~cells;
    }
    return seeing;
}
