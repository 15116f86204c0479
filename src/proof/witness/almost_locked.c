/* Almost locked candidates. The hidden set and the naked one each have their cells, the digits and
 * a house. The intersection is the open cells where those two houses cross. */
#include "proof/layout.h"

static const PartLayout layout[] = {
    {ROLE_HIDDEN_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
    {ROLE_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
    {ROLE_INTERSECTION, PART_ONCE, .cells = MANY},
    {0}};

static Fault check_almost_locked(const Position *pos, const Step *step, int size)
{
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    const Part *hidden = witness_part(witness, ROLE_HIDDEN_SET);
    const Part *naked = witness_part(witness, ROLE_SET);
    Houses hidden_house = part_houses(witness, hidden);
    Houses naked_house = part_houses(witness, naked);
    Cells crossing = houses_cells(hidden_house) & houses_cells(naked_house);
    if (cells_count(crossing) != 3 ||
        !cells_equal(crossing & pos->open, witness_cells(witness, ROLE_INTERSECTION)))
        return "does not name a line, a box and their crossing";

    Digits digits = part_digits(witness, hidden);
    Cells hidden_cells = part_cells(witness, hidden);
    Cells naked_cells = part_cells(witness, naked);
    Cells hidden_side = houses_cells(hidden_house) & ~crossing & pos->open;
    Cells naked_side = houses_cells(naked_house) & ~crossing & pos->open;
    if (bits_count(digits) != size || part_digits(witness, naked) != digits ||
        cells_count(hidden_cells) != size - 1 || cells_count(naked_cells) != size - 1 ||
        !cells_within(hidden_cells, hidden_side) || !cells_within(naked_cells, naked_side))
        return "does not have one cell fewer than its digits on each side of the crossing";
    if ((digits & digits_in(pos, hidden_side & ~hidden_cells)) ||
        (digits & ~digits_in(pos, houses_cells(hidden_house))) ||
        (digits_in(pos, naked_cells) & ~digits))
        return "misstates where its digits can go";
    ConstraintList truths = {0};
    proof_list_cells(&truths, naked_cells);
    FOR_EACH_DIGIT (digit, digits)
        constraint_list_add(&truths, house_constraint(bits_first(hidden_house), digit));
    if (!proof_truths_are(step, &truths))
        return "names truths other than its digits and its naked cells";

    Candidates reached;
    FOR_EACH_DIGIT (digit, ALL_DIGITS)
        reached.with[digit] = bits_has(digits, digit) ? naked_side & ~naked_cells : hidden_cells;
    return proof_eliminates_among(step, &reached) ? NULL
                                                  : "makes a deduction that its sets do not give";
}

Fault check_almost_locked_pair(const Position *pos, const Step *step)
{
    return check_almost_locked(pos, step, 2);
}

Fault check_almost_locked_triple(const Position *pos, const Step *step)
{
    return check_almost_locked(pos, step, 3);
}

Fault check_almost_locked_quad(const Position *pos, const Step *step)
{
    return check_almost_locked(pos, step, 4);
}
