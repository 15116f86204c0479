/* Locked candidates name a base and a cover. A subset names its cells, digits and houses. */
#include "proof/layout.h"

Fault check_locked_candidates(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {
        {ROLE_BASE, PART_ONCE, .constraints = 1}, {ROLE_COVER, PART_ONCE, .constraints = 1}, {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Constraint base = witness_item(witness, ROLE_BASE, ITEM_CONSTRAINT);
    Constraint cover = witness_item(witness, ROLE_COVER, ITEM_CONSTRAINT);
    if (base != step->truths.each[0] || cover == NO_ITEM || constraint_is_cell(cover))
        return "lacks its base or its cover";
    if (house_is_box(constraint_house(base)) == house_is_box(constraint_house(cover)))
        return "does not join a line to a box";
    Candidates locked = open_members(pos, base);
    Candidates covered = open_members(pos, cover);
    if (!candidates_within(&locked, &covered))
        return "has a place outside its cover";
    if (!proof_eliminates_within(step, constraint_digits(cover), constraint_cells(pos, cover)))
        return "reaches outside its cover";
    return NULL;
}

static Fault read_subset(const Position *pos, const Step *step, Role role, int house_count,
                         WitnessSet *subset)
{
    const PartLayout layout[] = {{role, PART_ONCE, .cells = MANY, .houses = MANY, .digits = MANY},
                                 {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    *subset = part_set(&step->witness, step->witness.parts);
    if (cells_count(subset->cells) != step->truths.count ||
        bits_count(subset->digits) != step->truths.count)
        return "lacks a set with as many cells and digits as truths";
    if (bits_count(subset->houses) != house_count ||
        (subset->houses & ~houses_holding(pos, subset->cells)))
        return "does not name the houses that hold its set";
    return NULL;
}

/* A locked subset, which is filed with the intersections, names both its houses. */
Fault check_naked_subset(const Position *pos, const Step *step)
{
    int house_count = technique_info(step->technique)->family == FAMILY_INTERSECTIONS ? 2 : 1;
    WitnessSet subset;
    Fault fault = read_subset(pos, step, ROLE_SET, house_count, &subset);
    if (fault)
        return fault;
    if (!proof_truths_are_cells(step, subset.cells))
        return "names a truth outside its set";
    if (digits_in(pos, subset.cells) != subset.digits)
        return "misstates its cells' digits";
    if (!proof_eliminates_within(step, subset.digits,
                                 houses_cells(pos, subset.houses) & ~subset.cells))
        return "reaches outside its houses";
    return NULL;
}

Fault check_hidden_subset(const Position *pos, const Step *step)
{
    WitnessSet subset;
    Fault fault = read_subset(pos, step, ROLE_HIDDEN_SET, 1, &subset);
    if (fault)
        return fault;
    House house = bits_first(subset.houses);
    FOR_EACH_DIGIT (digit, subset.digits) {
        if (!constraint_list_has(&step->truths, house_constraint(house, digit)))
            return "lacks a truth for one of its digits";
        if (!cells_within(places_in(pos, house, digit), subset.cells))
            return "has a digit with a place outside its cells";
    }
    if (!proof_eliminates_within(step, ALL_DIGITS & ~subset.digits, subset.cells))
        return "reaches outside its cells";
    return NULL;
}
