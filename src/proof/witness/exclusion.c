/* Exclusion. The pattern is the base cells. Each way to fill them that has the target and repeats
 * no digit among peers is a case, followed by its reason: cells of a house that it leaves with too
 * few digits. */
#include "proof/layout.h"

enum {
    MOST_BASE_CELLS = 4
};

static const PartLayout layout[] = {{ROLE_PATTERN, PART_ONCE, .cells = MANY},
                                    {ROLE_CASE, PART_MIXED, .candidates = MOST_BASE_CELLS},
                                    {ROLE_REASON, PART_MIXED, .cells = MANY},
                                    {0}};

static bool starves(const Position *pos, const Candidates *way, Cells set)
{
    Candidates left = pos->candidates;
    FOR_EACH_CANDIDATE (chosen, way)
        left.with[candidate_digit(chosen)] &= ~peers_of(candidate_cell(chosen));
    return bits_count(candidates_digits(&left, set)) < cells_count(set);
}

static bool is_listed(const Witness *witness, const Candidates *way)
{
    FOR_EACH_PART (part, witness, ROLE_CASE) {
        Candidates listed = part_candidates(witness, part);
        if (candidates_equal(&listed, way))
            return true;
    }
    return false;
}

/* Also counts the ways. */
static bool every_way_is_listed(const Position *pos, const Witness *witness, Candidates way,
                                Cells unfilled, int *count)
{
    if (cells_empty(unfilled)) {
        ++*count;
        return is_listed(witness, &way);
    }
    Cell cell = cells_first(unfilled);
    FOR_EACH_DIGIT (digit, pos->digits[cell] & ~candidates_digits(&way, peers_of(cell))) {
        Candidates longer = way;
        candidates_add(&longer, candidate_at(cell, digit));
        if (!every_way_is_listed(pos, witness, longer, unfilled & ~cell_bit(cell), count))
            return false;
    }
    return true;
}

Fault check_subset_exclusion(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Cells base = witness_cells(witness, ROLE_PATTERN);
    if (cells_count(base) < 2 || cells_count(base) > MOST_BASE_CELLS ||
        !cells_within(base, pos->open))
        return "lacks a base of two to four open cells";
    if (candidates_count(&step->eliminate) != 1 || !proof_eliminates_within(step, ALL_DIGITS, base))
        return "does not eliminate just one candidate of its base";

    Cells others = base & ~candidates_cells(&step->eliminate);
    int ways = 0;
    if (!every_way_is_listed(pos, witness, step->eliminate, others, &ways))
        return "leaves out a way to fill its base";
    if (witness_count(witness, ROLE_CASE) != ways || witness_count(witness, ROLE_REASON) != ways)
        return "does not have just one case and one reason for each way to fill its base";
    Cells used = others;
    FOR_EACH_PART (part, witness, ROLE_CASE) {
        Candidates way = part_candidates(witness, part);
        Cells set = part_cells(witness, witness_next_part(witness, ANY_ROLE, part));
        if (!houses_holding(set) || !cells_within(set, pos->open & ~base) ||
            !starves(pos, &way, set))
            return "has a case that its reason does not strike out";
        used |= set;
    }
    return proof_truths_are_cells(step, used) ? NULL
                                              : "names other truths than its base and its reasons";
}

Fault check_aligned_exclusion(const Position *pos, const Step *step)
{
    Cells base = witness_cells(&step->witness, ROLE_PATTERN);
    int size = step->technique == TECHNIQUE_ALIGNED_PAIR_EXCLUSION ? 2 : 3;
    if (cells_count(base) != size || bits_count(houses_holding(base)) != 2)
        return "lacks a base of its size where a line crosses a box";
    return check_subset_exclusion(pos, step);
}
