/* Almost locked candidates. The hidden set and the naked one each have their cells, the digits and
 * a house. The intersection is the open cells where those two houses cross. */
#include "proof/layout.h"

static const PartLayout layout[] = {
    {ROLE_HIDDEN_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
    {ROLE_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
    {ROLE_INTERSECTION, PART_ONCE, .cells = MANY},
    {0}};

Fault check_almost_locked(const Position *pos, const Step *step)
{
    int size = (technique_info(step->technique)->proof.most + 1) / 2; /* n digits, n - 1 cells */
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    WitnessSet hidden = witness_set(witness, ROLE_HIDDEN_SET);
    WitnessSet naked = witness_set(witness, ROLE_SET);
    Cells crossing = houses_cells(pos, hidden.houses) & houses_cells(pos, naked.houses);
    if (!bits_several(hidden.houses | naked.houses) || cells_count(crossing) < 2 ||
        !cells_equal(crossing & pos->open, witness_cells(witness, ROLE_INTERSECTION)))
        return "does not name a line, a box and their crossing";

    Digits digits = hidden.digits;
    Cells hidden_side = houses_cells(pos, hidden.houses) & ~crossing & pos->open;
    Cells naked_side = houses_cells(pos, naked.houses) & ~crossing & pos->open;
    if (bits_count(digits) != size || naked.digits != digits ||
        cells_count(hidden.cells) != size - 1 || cells_count(naked.cells) != size - 1 ||
        !cells_within(hidden.cells, hidden_side) || !cells_within(naked.cells, naked_side))
        return "does not have one cell fewer than its digits on each side of the crossing";
    if ((digits & digits_in(pos, hidden_side & ~hidden.cells)) ||
        (digits & ~digits_in(pos, houses_cells(pos, hidden.houses))) ||
        (digits_in(pos, naked.cells) & ~digits))
        return "misstates where its digits can go";
    ConstraintList truths = {0};
    constraint_list_add_cells(&truths, naked.cells);
    constraint_list_add_houses(&truths, hidden.houses, digits);
    if (!proof_truths_are(step, &truths))
        return "names truths other than its digits and its naked cells";

    Candidates reached;
    FOR_EACH_DIGIT (digit, ALL_DIGITS)
        reached.with[digit] = bits_has(digits, digit) ? naked_side & ~naked.cells : hidden.cells;
    return proof_eliminates_among(step, &reached) ? NULL
                                                  : "makes a deduction that its sets do not give";
}
