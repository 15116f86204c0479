/* The cells of a sum must make its total. So a candidate is false if it is in no combination of
 * digits that does, if it is too large or small for what the other cells can come to, or if their
 * candidates cannot make up the rest exactly. The sum is a clue's, or that of some leftovers. */
#include "step/general/sum_kinds.h"
#include "techniques/general/cages.h"
#include "techniques/general/fitting.h"
#include "techniques/general/limits.h"

/* At one cost, the plainer argument is told. */
typedef enum {
    BY_COMBINATIONS,
    BY_LIMITS,
    BY_FITTING,
    ARGUMENT_COUNT
} Argument;

static int cost_of(const Known *sum, Argument argument)
{
    return sum->cost * ARGUMENT_COUNT + (int)argument;
}

static Search offer(const Position *pos, StepSink *sink, const Known *sum, Argument argument,
                    const Candidates *losses)
{
    Step *step = candidates_empty(losses) ? NULL : step_begin_at_cost(sink, cost_of(sum, argument));
    if (!step)
        return SEARCH_CONTINUE;
    step_write_sum(pos, step, 0, sum);
    return step_submit_losses(pos, sink, step, losses);
}

static Search try_last_cell(const Position *pos, StepSink *sink, const Known *sum)
{
    Cell cell = cells_first(sum->equation.left);
    FOR_EACH_DIGIT (digit, pos->digits[cell]) {
        if (sum->equation.weights[cell] * face_value(digit) != sum->equation.total)
            continue;
        Step *step = step_begin_at_cost(sink, cost_of(sum, BY_COMBINATIONS));
        if (!step)
            break;
        step_write_sum(pos, step, 0, sum);
        step_place(step, candidate_at(cell, digit));
        return step_submit(sink, step);
    }
    return SEARCH_CONTINUE;
}

static Candidates digits_in_no_combination(const Position *pos, const Combinations *list)
{
    Digits unused = all_digits(pos) & (Digits)~digits_in_any(list, all_combinations(list));
    return candidates_in(pos, list->count <= MOST_EASY_COMBINATIONS ? unused : 0, list->cells);
}

static Search offer_limit(const Position *pos, StepSink *sink, const Known *sum,
                          const Groups *groups, int sign, const Candidates *losses)
{
    Step *step = step_begin_at_cost(sink, cost_of(sum, BY_LIMITS));
    if (!step)
        return SEARCH_CONTINUE;
    step_write_sum(pos, step, 0, sum);
    for (int i = 0; i < groups->count; i++) {
        witness_begin(&step->witness, ROLE_TALLY, sign < 0);
        witness_add_cells(&step->witness, groups->each[i]);
    }
    return step_submit_losses(pos, sink, step, losses);
}

/* Cells with one weight and the same room share a step, since one sentence serves them all. */
static Search try_limit(const Position *pos, StepSink *sink, const Known *sum, const Groups *groups,
                        int sign)
{
    const Equation *equation = &sum->equation;
    int room[CELL_COUNT];
    Candidates excess = {0};
    FOR_EACH_CELL (cell, equation_cells(equation)) {
        room[cell] = room_for_cell(pos, equation, groups, cell, sign);
        FOR_EACH_DIGIT (digit, pos->digits[cell])
            if (sign * equation->weights[cell] * face_value(digit) > room[cell])
                candidates_add(&excess, candidate_at(cell, digit));
    }
    for (Cells rest = candidates_cells(&excess); !cells_empty(rest);) {
        Cell first = cells_first(rest);
        Cells alike = NO_CELLS;
        FOR_EACH_CELL (cell, rest)
            if (room[cell] == room[first] && equation->weights[cell] == equation->weights[first])
                alike |= cell_bit(cell);
        Candidates losses = candidates_of(all_digits(pos), alike);
        candidates_keep(&losses, &excess);
        if (offer_limit(pos, sink, sum, groups, sign, &losses) == SEARCH_STOP)
            return SEARCH_STOP;
        rest &= ~alike;
    }
    return SEARCH_CONTINUE;
}

static Search try_limits(const Position *pos, StepSink *sink, const Known *sum)
{
    Groups groups;
    groups_of_sum(pos, &sum->equation, &groups);
    if (try_limit(pos, sink, sum, &groups, 1) == SEARCH_STOP)
        return SEARCH_STOP;
    return try_limit(pos, sink, sum, &groups, -1);
}

/* What no way to make the sum has. `list` is left empty unless the sum has combinations. */
static Candidates unfitting(const Position *pos, Workspace *work, const Known *sum,
                            Combinations *list)
{
    if (combinations_of_sum(pos, &sum->equation, list))
        return combinations_unused(pos, list, all_combinations(list));
    list->count = 0;
    return has_few_fillings(pos, equation_cells(&sum->equation))
               ? sum_unused(pos, &sum->equation, &work->spent)
               : (Candidates){0};
}

static Search try_fitting(const Position *pos, StepSink *sink, const Known *sum)
{
    Combinations list;
    Candidates losses = unfitting(pos, sink->work, sum, &list);
    return offer(pos, sink, sum, BY_FITTING, &losses);
}

/* Fitting finds all that the others do, so they need only be tried where it finds something. */
static Search try_every_argument(const Position *pos, StepSink *sink, const Known *sum)
{
    if (cells_count(equation_cells(&sum->equation)) == 1)
        return try_last_cell(pos, sink, sum);
    Combinations list;
    Candidates losses = unfitting(pos, sink->work, sum, &list);
    if (candidates_empty(&losses))
        return SEARCH_CONTINUE;
    Candidates unused = list.count ? digits_in_no_combination(pos, &list) : (Candidates){0};
    if (offer(pos, sink, sum, BY_COMBINATIONS, &unused) == SEARCH_STOP ||
        try_limits(pos, sink, sum) == SEARCH_STOP)
        return SEARCH_STOP;
    return offer(pos, sink, sum, BY_FITTING, &losses);
}

typedef Search Attempt(const Position *pos, StepSink *sink, const Known *sum);

static Search try_clues(const Position *pos, Workspace *work, StepSink *sink, Attempt *attempt)
{
    const Ledger *ledger = ledger_of_clues(pos, work);
    for (int i = 0; ledger && i < ledger->count; i++) {
        const Known *sum = &ledger->each[i];
        bool is_last = cells_count(equation_cells(&sum->equation)) == 1;
        if (is_last != (attempt == try_last_cell) ||
            sink_has_as_cheap(sink, cost_of(sum, BY_LIMITS)))
            continue;
        if (!work_spend(work, (uint64_t)sum->cost) || attempt(pos, sink, sum) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_sum_remainder(const Position *pos, Workspace *work, StepSink *sink)
{
    return try_clues(pos, work, sink, try_last_cell);
}

Search find_sum_limits(const Position *pos, Workspace *work, StepSink *sink)
{
    return try_clues(pos, work, sink, try_limits);
}

static Search offer_cage(const Position *pos, StepSink *sink, const Cage *cage, int cost,
                         const Candidates *losses)
{
    Step *step = candidates_empty(losses) ? NULL : step_begin_at_cost(sink, cost);
    if (!step)
        return SEARCH_CONTINUE;
    step_write_cage(pos, step, 0, cage);
    return step_submit_losses(pos, sink, step, losses);
}

Search find_permutations(const Position *pos, Workspace *work, StepSink *sink)
{
    const Cages *cages = cages_at(pos, work, false);
    for (int i = 0; cages && i < cages->count; i++) {
        const Cage *run = &cages->each[i];
        if (run->sum)
            continue;
        Candidates losses = combinations_unused(pos, &run->list, all_combinations(&run->list));
        if (offer_cage(pos, sink, run, run->cost * ARGUMENT_COUNT, &losses) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return try_clues(pos, work, sink, try_fitting);
}

/* A solver starts with the cages that have the fewest combinations. */
Search find_combinations(const Position *pos, Workspace *work, StepSink *sink)
{
    const Cages *cages = cages_at(pos, work, false);
    for (int i = 0; cages && i < cages->count; i++) {
        const Cage *cage = &cages->each[i];
        Candidates losses = digits_in_no_combination(pos, &cage->list);
        int cost = cage->list.count * HOUSE_SIZE + cage->cost;
        if (offer_cage(pos, sink, cage, cost, &losses) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Leftovers leftovers_of(const Position *pos, const Known *sum)
{
    Leftovers leftovers = {&sum->equation, sum->houses, sum->is_of_cages, 0};
    Cells inside = houses_cells(pos, sum->houses);
    for (int i = 0; i < sum->stated_count; i++)
        leftovers.sticking_out += !cells_within(sum->stated[i]->open.left, inside);
    return leftovers;
}

Search find_leftover_sum(const Position *pos, Workspace *work, StepSink *sink)
{
    const Ledger *ledger = ledger_of_leftovers(pos, work, most_leftover_cells(sink->technique));
    for (int i = 0; ledger && i < ledger->count; i++) {
        const Known *sum = &ledger->each[i];
        if (sink_has_as_cheap(sink, cost_of(sum, BY_COMBINATIONS)))
            continue;
        Leftovers leftovers = leftovers_of(pos, sum);
        if (leftovers_suit(pos, &leftovers, sink->technique) &&
            (!work_spend(work, (uint64_t)sum->cost) ||
             try_every_argument(pos, sink, sum) == SEARCH_STOP))
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}
