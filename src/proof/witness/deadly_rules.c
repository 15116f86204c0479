/* That a uniqueness step's deductions follow from its guardians. deadly.h gives the layout. */
#include "proof/witness/chain_reader.h"
#include "proof/witness/deadly.h"
#include "proof/witness/guardians.h"

static Cells side_of(const Position *pos, const DeadlyWitness *deadly, int link)
{
    return constraint_cells(pos, deadly->links[link]) & deadly->cells;
}

/* One of the two cells is the link's digit, so the other must be the guardian. */
static Fault check_locked_digit(const Position *pos, const Step *step, const DeadlyWitness *deadly)
{
    Digit digit = constraint_digit(deadly->links[0]);
    if (cells_count(deadly->guarded) != 2 ||
        !cells_within(deadly->guarded, side_of(pos, deadly, 0)) ||
        !cells_within(places_in(pos, constraint_house(deadly->links[0]), digit), deadly->guarded))
        return "has a link that does not join its two guarded cells";
    bool founded = proof_eliminates_within(step, ALL_DIGITS & ~digit_bit(digit), deadly->guarded) &&
                   !candidates_meet(&step->eliminate, &deadly->guardians);
    return founded ? NULL : UNFOUNDED_BY_GUARDIANS;
}

/* The rules below are for rectangles, where a link covers one side. */
static Cells opposite_of(const Position *pos, const DeadlyWitness *deadly, Cell corner)
{
    return deadly->cells & ~peers_of(pos, corner) & ~cell_bit(corner);
}

/* The digit fills one diagonal, and on the guarded one it would leave no guardian. */
static Fault check_x_wing(const Position *pos, const Step *step, const DeadlyWitness *deadly)
{
    Cell corner = cells_first(deadly->guarded);
    if (!cells_equal(deadly->guarded, cell_bit(corner) | opposite_of(pos, deadly, corner)))
        return "does not have its guardians in two opposite corners";
    return proof_eliminates_within(step, constraint_digits(deadly->links[0]), deadly->guarded)
               ? NULL
               : UNFOUNDED_BY_GUARDIANS;
}

/* With the pair's other digit in the corner, every guarded cell would be left without a guardian:
 * the links' digit fills both neighbours, and the opposite corner has none. */
static Fault check_hidden(const Position *pos, const Step *step, const DeadlyWitness *deadly)
{
    Cell corner = cells_first(candidates_cells(&step->eliminate));
    if (!proof_eliminates_within(step, deadly->all_digits & ~constraint_digits(deadly->links[0]),
                                 cell_bit(corner)) ||
        !cells_has(deadly->cells, corner))
        return UNFOUNDED_BY_GUARDIANS;
    Cells opposite = opposite_of(pos, deadly, corner);
    if (cells_meet(opposite, deadly->guarded))
        return "has a guardian in the opposite corner";
    if (deadly->rule == BY_HIDDEN_CORNER)
        return cells_equal(side_of(pos, deadly, 0) & side_of(pos, deadly, 1), cell_bit(corner))
                   ? NULL
                   : "has links that do not meet in its corner";

    /* The neighbour with no guardian takes the digit, which drives it off the opposite corner. */
    Cells neighbour = deadly->guarded & ~cell_bit(corner);
    bool joined =
        cells_count(neighbour) == 1 && cells_equal(side_of(pos, deadly, 0), neighbour | opposite);
    return joined ? NULL
                  : "has a link that does not join its guarded neighbour to the opposite corner";
}

static Fault check_links(const Position *pos, const Step *step, const DeadlyWitness *deadly,
                         ConstraintList *truths)
{
    if (!candidates_empty(&step->place))
        return UNFOUNDED_BY_GUARDIANS;
    for (int i = 0; i < deadly->link_count; i++) {
        if (constraint_digit(deadly->links[i]) != constraint_digit(deadly->links[0]))
            return "has links on different digits";
        constraint_list_add(truths, deadly->links[i]);
    }
    if (deadly->rule == BY_LOCKED_DIGIT)
        return check_locked_digit(pos, step, deadly);
    return deadly->rule == BY_X_WING ? check_x_wing(pos, step, deadly)
                                     : check_hidden(pos, step, deadly);
}

Fault deadly_check_rule(const Position *pos, const Step *step, const DeadlyWitness *deadly)
{
    ConstraintList truths = {0};
    Fault fault;
    if (deadly->rule == BY_RIVALS)
        fault = guardians_check_rivals(pos, step, &deadly->guardians);
    else if (deadly->rule == BY_SUBSET)
        fault = guardians_check_subset(pos, step, &deadly->guardians, &truths);
    else if (deadly->rule == BY_CHAINS)
        fault = guardians_check_chains(pos, step, &deadly->guardians, USES_ANY_PAIR, &truths);
    else
        fault = check_links(pos, step, deadly, &truths);
    if (!fault && !proof_truths_are(step, &truths))
        fault = "names other truths than those that its rule uses";
    return fault;
}
