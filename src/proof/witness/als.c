/* The patterns of almost locked sets that are not chains. Each set is a part with its cells and all
 * their digits.
 *
 * Sue de Coq: an "intersection" that also names its line and box, then a "set" that names the line
 * and one that names the box.
 * Almost ALS: a "pivot"; twice a "set" and a "restricted" part with the candidates of the digit
 * that joins it to the pivot; and a "common" part with every z of the three. */
#include "proof/layout.h"

static bool read_set(const Position *pos, const Witness *witness, int index, WitnessSet *set)
{
    *set = part_set(witness, &witness->parts[index]);
    Houses holding = houses_holding(pos, set->cells);
    return !cells_empty(set->cells) && cells_within(set->cells, pos->open) &&
           set->digits == digits_in(pos, set->cells) && holding && !(set->houses & ~holding);
}

static void exclude_beside(const Position *pos, Candidates *excluded, const WitnessSet *core,
                           const WitnessSet *side, const WitnessSet *other)
{
    FOR_EACH_DIGIT (digit, side->digits | (core->digits & ~other->digits))
        excluded->with[digit] |= houses_cells(pos, side->houses) & ~core->cells & ~side->cells;
}

Fault check_sue_de_coq(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {
        {ROLE_INTERSECTION, PART_ONCE, .cells = MANY, .houses = 2, .digits = MANY},
        {ROLE_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
        {ROLE_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY},
        {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    WitnessSet core;
    WitnessSet line;
    WitnessSet box;
    if (!read_set(pos, witness, 0, &core) || !read_set(pos, witness, 1, &line) ||
        !read_set(pos, witness, 2, &box))
        return "misstates one of its three sets";
    if (bits_count(core.houses) != 2 || line.houses != (core.houses & ALL_LINES) ||
        box.houses != (core.houses & ALL_BOXES) || !box.houses)
        return "does not lie in one line and one box";
    Cells all = core.cells | line.cells | box.cells;
    if (cells_count(core.cells) < 2 || bits_count(core.digits) < cells_count(core.cells) + 2 ||
        cells_count(all) !=
            cells_count(core.cells) + cells_count(line.cells) + cells_count(box.cells))
        return "needs separate sets, and two spare digits where the houses meet";
    if ((core.digits & line.digits & box.digits) ||
        cells_count(all) != bits_count(line.digits) + bits_count(box.digits) +
                                bits_count(core.digits & ~line.digits & ~box.digits))
        return "has more digits than cells";
    if (!proof_truths_are_cells(step, all))
        return "names truths other than its cells";
    Candidates excluded = {0};
    exclude_beside(pos, &excluded, &core, &line, &box);
    exclude_beside(pos, &excluded, &core, &box, &line);
    return proof_eliminates_among(step, &excluded)
               ? NULL
               : "removes a digit that its house has not used up";
}

/* The digit of which a part holds every candidate in these cells, or NO_DIGIT. */
static Digit read_digit(const Position *pos, const Witness *witness, int index, Cells cells)
{
    Candidates named = part_candidates(witness, &witness->parts[index]);
    Digits digits = digits_of(&named);
    if (bits_count(digits) != 1)
        return NO_DIGIT;
    Digit digit = bits_first(digits);
    return cells_equal(named.with[digit], cells & cells_with(pos, digit)) ? digit : NO_DIGIT;
}

Fault check_almost_als(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {{ROLE_PIVOT, PART_ONCE, .cells = MANY, .digits = MANY},
                                        {ROLE_SET, PART_ONCE, .cells = MANY, .digits = MANY},
                                        {ROLE_RESTRICTED, PART_ONCE, .candidates = MANY},
                                        {ROLE_SET, PART_ONCE, .cells = MANY, .digits = MANY},
                                        {ROLE_RESTRICTED, PART_ONCE, .candidates = MANY},
                                        {ROLE_COMMON, PART_ONCE, .candidates = MANY},
                                        {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    WitnessSet pivot;
    if (!read_set(pos, witness, 0, &pivot) ||
        bits_count(pivot.digits) != cells_count(pivot.cells) + 2)
        return "lacks a pivot with two more digits than cells";
    Cells all = pivot.cells;
    Digits unused = pivot.digits;
    Digits in_both = ALL_DIGITS;
    for (int index = 1; index <= 3; index += 2) {
        WitnessSet wing;
        if (!read_set(pos, witness, index, &wing) ||
            bits_count(wing.digits) != cells_count(wing.cells) + 1)
            return "has a wing that is no almost locked set";
        Digit link = read_digit(pos, witness, index + 1, pivot.cells | wing.cells);
        if (link == NO_DIGIT || !bits_has(unused & wing.digits, link) ||
            !cells_within(wing.cells & cells_with(pos, link),
                          cells_seeing_all(pos, pivot.cells & cells_with(pos, link))))
            return "has a wing without a restricted digit of its own";
        unused ^= digit_bit(link);
        in_both &= wing.digits;
        all |= wing.cells;
    }
    Digit z = read_digit(pos, witness, witness->part_count - 1, all);
    if (z == NO_DIGIT || !bits_has(unused & in_both, z))
        return "lacks a further digit that all three sets hold";
    if (!proof_truths_are_cells(step, all))
        return "names truths other than its cells";
    return proof_eliminates_within(step, digit_bit(z),
                                   cells_seeing_all(pos, all & cells_with(pos, z)))
               ? NULL
               : "reaches a cell that does not see all of its digit";
}
