/* The witnesses of the techniques that argue from one sum. Each is an account
 * (step/general/account.h). An argument from limits adds a "tally" for each group of cells that all
 * differ. Its index is 0 where the left side would come to too much, and 1 where to too little. */
#include "proof/clues.h"
#include "proof/general/addition.h"
#include "proof/general/digit_sets.h"
#include "proof/layout.h"

static const PartLayout layout[] = {{ROLE_PATTERN, PART_ONCE, .cells = MANY},
                                    {ROLE_BASE, PART_OPTIONAL, .houses = MANY},
                                    {ROLE_SET, PART_MIXED, .cells = MANY, .numbers = MANY},
                                    {ROLE_EQUIVALENT, PART_MIXED, .cells = MANY, .numbers = MANY},
                                    {ROLE_TALLY, PART_REPEATED, INDEX_OWN, .cells = MANY},
                                    {0}};

static const char unfounded[] = "rules out a candidate that its sum allows";

static Fault check_last_cell(const Position *pos, const Step *step, const Equation *sum)
{
    Candidate placed = candidates_empty(&step->place) ? 0 : candidates_first(&step->place);
    return candidates_count(&step->place) == 1 && candidates_empty(&step->eliminate) &&
                   sum->weights[candidate_cell(placed)] * face_value(candidate_digit(placed)) ==
                       sum->total
               ? NULL
               : "does not place the digit that its sum leaves";
}

static int least_of_group(const Position *pos, Cells cells, int weight)
{
    Digits options[HOUSE_SIZE];
    int count = 0;
    FOR_EACH_CELL (cell, cells)
        options[count++] = pos->digits[cell];
    return least_of_differing(options, digits_up_to(count), weight);
}

static Fault check_groups(const Position *pos, const Step *step, const Equation *sum, int index)
{
    Cells grouped = NO_CELLS;
    FOR_EACH_PART (part, &step->witness, ROLE_TALLY) {
        Cells cells = part_cells(&step->witness, part);
        bool is_group = part->index == index && index <= 1 && !cells_empty(cells) &&
                        cells_count(cells) <= HOUSE_SIZE &&
                        cells_within(cells, equation_cells(sum) & ~grouped) &&
                        proved_to_differ(pos, step, cells);
        FOR_EACH_CELL (cell, cells)
            is_group &= sum->weights[cell] == sum->weights[cells_first(cells)];
        if (!is_group)
            return "has a tally that is no group of cells which differ";
        grouped |= cells;
    }
    return cells_equal(grouped, equation_cells(sum)) &&
                   witness_count(&step->witness, ROLE_TALLY) <= MAX_CLUE_CELLS
               ? NULL
               : "leaves a cell out of its tallies";
}

static Fault check_limits(const Position *pos, const Step *step, const Equation *sum,
                          const Candidates *losses)
{
    int index = witness_part(&step->witness, ROLE_TALLY)->index, sign = index ? -1 : 1;
    Fault fault = check_groups(pos, step, sum, index);
    if (fault)
        return fault;
    Cell first = cells_first(candidates_cells(losses));
    int first_room = 0;
    FOR_EACH_CELL (cell, candidates_cells(losses)) {
        int room = sign * sum->total;
        FOR_EACH_PART (part, &step->witness, ROLE_TALLY) {
            Cells group = part_cells(&step->witness, part);
            room -= least_of_group(pos, group & ~cell_bit(cell),
                                   sign * sum->weights[cells_first(group)]);
        }
        first_room = cell == first ? room : first_room;
        if (room != first_room || sum->weights[cell] != sum->weights[first])
            return "bounds cells that have different limits";
        FOR_EACH_DIGIT (digit, candidates_digits(losses, cell_bit(cell)))
            if (sign * sum->weights[cell] * face_value(digit) <= room)
                return unfounded;
    }
    return NULL;
}

static Fault check_additions(const Position *pos, const Step *step, const Equation *sum,
                             const Candidates *losses)
{
    if (!has_few_fillings(pos, equation_cells(sum)))
        return "has a sum with too many cases";
    Addition addition = addition_of(pos, step, sum);
    FOR_EACH_CANDIDATE (target, losses) {
        Candidates live = live_with(pos, target);
        if (addition_may_fit(&addition, &live))
            return unfounded;
    }
    return NULL;
}

static Fault check_fitting(const Position *pos, const Step *step, const Account *account,
                           const Candidates *losses)
{
    DigitSets sets;
    bool by_sets = step->technique == TECHNIQUE_COMBINATIONS;
    if (!digit_sets_list(pos, step, account, &sets))
        return by_sets || account->kind == ACCOUNT_RUN
                   ? "has cells with no list of combinations"
                   : check_additions(pos, step, &account->equation, losses);
    if (by_sets && sets.count > MOST_EASY_COMBINATIONS)
        return "has too many combinations";
    FOR_EACH_CANDIDATE (target, losses) {
        Candidates live = live_with(pos, target);
        if (by_sets) {
            for (int i = 0; i < sets.count; i++)
                if (bits_has(sets.each[i], candidate_digit(target)))
                    return "rules out a digit that a combination has";
        } else if (digit_sets_fit(&sets, &live)) {
            return unfounded;
        }
    }
    return NULL;
}

static bool suits_technique(const Position *pos, const Step *step, const Account *account)
{
    bool is_last = cells_count(account->cells) == 1 && account->kind != ACCOUNT_RUN;
    bool has_limits = witness_part(&step->witness, ROLE_TALLY);
    bool is_stated = account->kind == ACCOUNT_CLUE || account->kind == ACCOUNT_RUN;
    switch (step->technique) {
    case TECHNIQUE_SUM_REMAINDER:
        return account->kind == ACCOUNT_CLUE && is_last && !has_limits;
    case TECHNIQUE_SUM_LIMITS:
        return account->kind == ACCOUNT_CLUE && !is_last && has_limits;
    case TECHNIQUE_COMBINATIONS:
    case TECHNIQUE_PERMUTATIONS:
        return is_stated && !is_last && !has_limits;
    default:
        if (account->kind != ACCOUNT_DERIVED || (is_last && has_limits))
            return false;
        Leftovers leftovers = account_leftovers(pos, step, account);
        return leftovers_suit(pos, &leftovers, step->technique);
    }
}

Fault check_one_sum(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Account account;
    Fault fault = layout_check(step, layout);
    fault = fault ? fault : account_check(pos, step, witness->parts, &account);
    if (fault)
        return fault;
    if (account.end < witness->parts + witness->part_count && account.end->role != ROLE_TALLY)
        return "has a part that belongs to no sum";
    if (!suits_technique(pos, step, &account))
        return "has a sum that does not suit its technique";
    if (!proof_truths_are_cells(step, account.cells))
        return "names truths other than its sum's open cells";
    if (!cells_within(candidates_cells(&step->place) | candidates_cells(&step->eliminate),
                      account.cells))
        return "reaches outside its sum";
    if (cells_count(account.cells) == 1 && account.kind != ACCOUNT_RUN)
        return check_last_cell(pos, step, &account.equation);
    Candidates losses = step_losses(pos, step);
    if (candidates_empty(&losses) || candidates_meet(&losses, &step->place) ||
        candidates_count(&step->place) != cells_count(candidates_cells(&step->place)))
        return "rules out nothing, or what it places";
    return witness_part(witness, ROLE_TALLY) ? check_limits(pos, step, &account.equation, &losses)
                                             : check_fitting(pos, step, &account, &losses);
}
