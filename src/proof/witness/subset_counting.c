/* Subset counting. The tally has each digit of the set in order, and as many numbers: the most
 * copies of each that the set could hold. */
#include "proof/layout.h"

enum {
    MOST_COUNTED_CELLS = 16
};

static const PartLayout layout[] = {{ROLE_SET, PART_ONCE, .cells = MANY},
                                    {ROLE_TALLY, PART_ONCE, .digits = MANY, .numbers = MANY},
                                    {0}};

static int multiplicity(Cells places)
{
    if (cells_empty(places))
        return 0;
    Cell cell = cells_first(places);
    int without = multiplicity(places & ~cell_bit(cell));
    int with = 1 + multiplicity(places & ~cell_bit(cell) & ~peers_of(cell));
    return with > without ? with : without;
}

Fault check_subset_counting(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Cells set = witness_cells(witness, ROLE_SET);
    if (!proof_truths_are_cells(step, set) || cells_count(set) > MOST_COUNTED_CELLS)
        return "lacks a set of up to sixteen open cells that are its truths";
    const Part *tally = witness_part(witness, ROLE_TALLY);
    int sum = 0;
    int nth = 0;
    FOR_EACH_DIGIT (digit, digits_in(pos, set)) {
        int copies = multiplicity(set & cells_with(pos, digit));
        if (part_item(witness, tally, ITEM_DIGIT, nth) != digit ||
            part_item(witness, tally, ITEM_NUMBER, nth++) != copies)
            return "misstates a multiplicity";
        sum += copies;
    }
    if (tally->item_count != 2 * nth)
        return "counts a digit that its set does not have";
    if (bits_count(digits_of(&step->eliminate)) != 1 ||
        !proof_eliminates_within(step, ALL_DIGITS, ~set))
        return "does not eliminate just one digit, outside its set";
    FOR_EACH_CANDIDATE (target, &step->eliminate) {
        Cells places = set & cells_with(pos, candidate_digit(target));
        if (sum - multiplicity(places) + multiplicity(places & ~peers_of(candidate_cell(target))) >=
            cells_count(set))
            return "eliminates a candidate that leaves the count high enough";
    }
    return NULL;
}
