/* Bent subsets.
 *
 * XY- to UVWXYZ-Wing: a PIVOT part holds the cells that lie in both houses, and each of two PINCER
 * parts holds a house and the other cells that lie in it. A pincer that sees the pivot through a
 * clue has no house.
 *
 * Fireworks: one or two PIVOT parts each hold a cell and its digits, and a PINCER part holds the
 * two pincer cells. */
#include "proof/layout.h"

static const PartLayout wing_layout[] = {
    {ROLE_PIVOT, PART_ONCE, .cells = MANY},
    {ROLE_PINCER, PART_ONCE, INDEX_COUNTS, .cells = MANY, .houses = 1},
    {ROLE_PINCER, PART_ONCE, INDEX_COUNTS, .cells = MANY, .houses = 1},
    {0}};

static const PartLayout firework_layout[] = {
    {ROLE_PIVOT, PART_ONCE, INDEX_COUNTS, .cells = 1, .digits = 3},
    {ROLE_PIVOT, PART_OPTIONAL, INDEX_COUNTS, .cells = 1, .digits = 3},
    {ROLE_PINCER, PART_ONCE, .cells = 2},
    {0}};

typedef struct {
    Cells pivot, pincers;
} WingForm;

static Fault read_wing(const Position *pos, const Step *step, WingForm *wing)
{
    const Witness *witness = &step->witness;
    *wing = (WingForm){.pivot = witness_cells(witness, ROLE_PIVOT)};
    if (cells_empty(wing->pivot))
        return "has an empty pivot";
    FOR_EACH_PART (part, witness, ROLE_PINCER) {
        Cells pincer = part_cells(witness, part);
        Houses house = part_houses(witness, part);
        if (cells_empty(pincer) || cells_meet(pincer, wing->pivot | wing->pincers) ||
            !(house || !GENERAL_BUILD ? (bool)(house & houses_holding(pos, pincer | wing->pivot))
                                      : cells_within(pincer, cells_seeing_all(pos, wing->pivot))))
            return "has a pincer that does not share its house with the pivot";
        wing->pincers |= pincer;
    }
    Cells cells = wing->pivot | wing->pincers;
    if (!proof_truths_are_cells(step, cells))
        return "names truths other than its cells";
    if (!cells_within(cells, pos->open) || bits_count(digits_in(pos, cells)) != cells_count(cells))
        return "does not have as many digits as cells";
    return NULL;
}

static Fault check_wing(const Position *pos, const Step *step, WingForm *wing)
{
    Fault fault = layout_check(step, wing_layout);
    if (!fault)
        fault = read_wing(pos, step, wing);
    if (fault)
        return fault;
    Cells cells = wing->pivot | wing->pincers;
    Digits unrestricted = 0;
    FOR_EACH_CELL_PAIR (a, b, cells)
        if (!cell_sees(pos, a, b))
            unrestricted |= pos->digits[a] & pos->digits[b];
    Candidates reached = {0};
    FOR_EACH_DIGIT (digit, digits_in(pos, cells))
        if (!(unrestricted & ~digit_bit(digit)))
            reached.with[digit] = cells_seeing_all(pos, cells & cells_with(pos, digit));
    if (!proof_eliminates_among(step, &reached))
        return "makes a deduction that its restricted digits do not give";
    return NULL;
}

Fault check_three_cell_wing(const Position *pos, const Step *step)
{
    int pivot_size = step->technique == TECHNIQUE_XY_WING ? 2 : 3;
    WingForm wing;
    Fault fault = check_wing(pos, step, &wing);
    if (fault)
        return fault;
    Digits pivot = digits_in(pos, wing.pivot);
    Digits common = ALL_DIGITS;
    FOR_EACH_CELL (pincer, wing.pincers)
        common &= pos->digits[pincer];
    if (!cells_within(wing.pincers, pos->bivalue) || bits_count(common) != 1 ||
        bits_count(pivot) != pivot_size || bits_count(pivot & ~common) != 2)
        return "does not have the right digits in its pivot and pincers";
    return proof_eliminates_within(step, common, ALL_CELLS)
               ? NULL
               : "removes a digit that its pincers do not share";
}

Fault check_bent_subset(const Position *pos, const Step *step)
{
    WingForm wing;
    Fault fault = check_wing(pos, step, &wing);
    if (fault)
        return fault;
    return houses_holding(pos, wing.pivot | wing.pincers) ? "lies in one house" : NULL;
}

/* Whether the pivot's row and column each have one pincer outside its box, and no other place there
 * for these digits. */
static bool bursts(const Position *pos, Cell pivot, Digits digits, Cells pincers)
{
    FOR_EACH_HOUSE (line, houses_of(pos, pivot) & ALL_LINES) {
        Cells outside = house_cells(pos, line) & ~house_cells(pos, box_of(pos, pivot));
        if (cells_count(outside & pincers) != 1 || (digits & digits_in(pos, outside & ~pincers)) ||
            (digits & ~digits_in(pos, house_cells(pos, line))))
            return false;
    }
    return true;
}

Fault check_firework(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, firework_layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Cells pincers = witness_cells(witness, ROLE_PINCER);
    int pivot_count = witness_count(witness, ROLE_PIVOT);
    if (cells_count(pincers) != 2)
        return "lacks two pincers";

    ConstraintList truths = {0};
    Candidates reached = {0};
    Cells cells = pincers;
    Digits all = 0;
    FOR_EACH_PART (part, witness, ROLE_PIVOT) {
        Cell pivot = part_item(witness, part, ITEM_CELL, 0);
        Digits digits = part_digits(witness, part);
        if (pivot == NO_ITEM || cells_has(cells, pivot) || (digits & all) ||
            bits_count(digits) != (pivot_count == 1 ? 3 : 2))
            return "does not have three digits on one pivot, or two on each of two";
        if (!bursts(pos, pivot, digits, pincers))
            return "has a digit with a place outside its pivot's box and its pincers";
        Houses lines = houses_of(pos, pivot) & ALL_LINES;
        constraint_list_add_houses(&truths, lines, digits);
        FOR_EACH_DIGIT (digit, ALL_DIGITS)
            reached.with[digit] |= bits_has(digits, digit) ? house_cells(pos, box_of(pos, pivot)) &
                                                                 ~houses_cells(pos, lines)
                                                           : cell_bit(pivot);
        cells |= cell_bit(pivot);
        all |= digits;
    }
    FOR_EACH_DIGIT (digit, ALL_DIGITS & ~all)
        reached.with[digit] |= pincers;
    if (!proof_truths_are(step, &truths))
        return "names truths other than its digits on its lines";
    return proof_eliminates_among(step, &reached) ? NULL
                                                  : "makes a deduction that its cells do not give";
}
