/* The witnesses of the techniques in step/general/pairs.def.
 *
 * Pair Support: a "pattern" with the cells that are its truths. It cites one clue.
 * Common Peers: a "base" with its one truth.
 * Scattered Subset: a "set" with its cells and digits.
 * Last Fillings, Clue Fillings and Required Digit: a "pattern" with all the cells of a cited clue.
 * Law of Leftovers: a "base" with the houses that hold its truths, and the digit; and a "cover"
 * with as many other houses. */
#include "proof/clues.h"
#include "proof/layout.h"

static const PartLayout pattern_layout[] = {{ROLE_PATTERN, PART_ONCE, .cells = MANY}, {0}};

static bool empties_a_truth(const Position *pos, const Step *step, Candidate target)
{
    Candidates live = pos->candidates;
    remove_proved_rivals(pos, step, target, &live);
    for (int i = 0; i < step->truths.count; i++)
        if (!constraint_count_in(pos, step->truths.each[i], &live))
            return true;
    return false;
}

static Fault check_targets(const Position *pos, const Step *step)
{
    if (!candidates_empty(&step->place))
        return "places a digit";
    FOR_EACH_CANDIDATE (target, &step->eliminate)
        if (!empties_a_truth(pos, step, target))
            return "eliminates a candidate that leaves each of its truths something";
    return NULL;
}

Fault check_pair_support(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, pattern_layout);
    if (fault)
        return fault;
    if (!proof_truths_are_cells(step, witness_cells(&step->witness, ROLE_PATTERN)))
        return "names truths other than its cells";
    int clue = clue_set_next(&step->clues, 0);
    if (clue == NO_CLUE || clue_set_next(&step->clues, clue + 1) != NO_CLUE)
        return "does not cite exactly one clue";
    return check_targets(pos, step);
}

Fault check_common_peers(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {{ROLE_BASE, PART_ONCE, .constraints = 1}, {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    if (witness_item(&step->witness, ROLE_BASE, ITEM_CONSTRAINT) != step->truths.each[0])
        return "has a base that is not its truth";
    return check_targets(pos, step);
}

Fault check_scattered_subset(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {{ROLE_SET, PART_ONCE, .cells = MANY, .digits = MANY}, {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    WitnessSet set = part_set(&step->witness, step->witness.parts);
    if (!proof_truths_are_cells(step, set.cells) || set.digits != digits_in(pos, set.cells) ||
        bits_count(set.digits) != cells_count(set.cells))
        return "lacks a set with as many cells and digits as truths";
    FOR_EACH_CELL_PAIR (a, b, set.cells)
        if (!cell_sees(pos, a, b))
            return "has cells that do not see each other";
    Candidates reached = {0};
    FOR_EACH_DIGIT (digit, set.digits)
        reached.with[digit] = cells_seeing_all(pos, set.cells & cells_with(pos, digit));
    return proof_eliminates_among(step, &reached)
               ? NULL
               : "reaches a cell that does not see all of its digit";
}

Fault check_clue_fillings(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, pattern_layout);
    if (fault)
        return fault;
    Cells cells = witness_cells(&step->witness, ROLE_PATTERN);
    if (!cites_clue_at(pos, step, cells))
        return "has cells that are not those of a clue that it cites";
    if (!proof_truths_are_cells(step, cells & pos->open))
        return "names truths other than its clue's open cells";
    bool is_outside = step->technique == TECHNIQUE_REQUIRED_DIGIT;
    if (!proof_eliminates_within(step, ALL_DIGITS, is_outside ? pos->open & ~cells : cells))
        return is_outside ? "reaches inside its clue" : "reaches outside its clue";
    FOR_EACH_CANDIDATE (target, &step->eliminate) {
        Candidates live = candidates_either(&pos->candidates, &pos->placed);
        remove_proved_rivals(pos, step, target, &live);
        if (!clues_cannot_be_met(pos, step, cells, &live))
            return "eliminates a candidate that its clue does not rule out";
    }
    return NULL;
}

Fault check_leftovers(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {{ROLE_BASE, PART_ONCE, .houses = MANY, .digits = 1},
                                        {ROLE_COVER, PART_ONCE, .houses = MANY},
                                        {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Houses bases = part_houses(witness, &witness->parts[0]);
    Houses covers = part_houses(witness, &witness->parts[1]);
    Houses lines = (bases | covers) & ~ALL_BOXES;
    Digit digit = witness_item(witness, ROLE_BASE, ITEM_DIGIT);
    if (digit == NO_ITEM || bits_count(bases) != bits_count(covers) ||
        (lines != bases && lines != covers) || (bases & covers) ||
        ((lines & ~ALL_ROWS) && (lines & ~ALL_COLUMNS)))
        return "does not set parallel lines against as many regions";

    ConstraintList truths = {0};
    constraint_list_add_houses(&truths, bases & ~houses_meeting(pos, pos->placed.with[digit]),
                               digit_bit(digit));
    if (!proof_truths_are(step, &truths))
        return "names truths other than its digit in its bases";

    Cells own = houses_cells(pos, bases) & ~houses_cells(pos, covers);
    Cells other = houses_cells(pos, covers) & ~houses_cells(pos, bases);
    Cells places = own & cells_allowing(pos, digit);
    if (cells_empty(places))
        return proof_eliminates_within(step, digit_bit(digit), other)
                   ? NULL
                   : "reaches beyond its leftovers";
    Candidates only = candidates_of(digit_bit(digit), places);
    bool follows =
        candidates_empty(&step->place)
            ? proof_eliminates_within(step, digit_bit(digit), cells_seeing_all(pos, places))
            : candidates_equal(&step->place, &only) && candidates_empty(&step->eliminate);
    return follows && cells_meet(other, pos->placed.with[digit])
               ? NULL
               : "makes a deduction that its leftovers do not give";
}
