/* Braid analysis. The pattern is the chute's lines. Each digit in turn has a strand part, with the
 * strands from 1 to 6 that it can still follow. The tally says how many digits each of strands 1 to
 * 3 can carry. The truths are all that is open in the chute. */
#include "grid/strands.h"
#include "proof/layout.h"

enum {
    LINES = 3,
    SEGMENTS = 9,
    MOST_LOAD = 3
};

static const PartLayout layout[] = {
    {ROLE_PATTERN, PART_ONCE, .houses = LINES},
    {ROLE_STRAND, PART_REPEATED, .digits = 1, .numbers = STRAND_COUNT},
    {ROLE_TALLY, PART_ONCE, .numbers = MOST_LOAD + 1},
    {0}};

typedef struct {
    Candidates places; /* filled cells too */
    Cells segments[SEGMENTS];
    unsigned strands[DIGIT_COUNT], loads; /* over all the ways to fill the chute */
} Table;

/* Whether the digits can have a cell each. */
static bool seats(const Table *table, Digits digits, Cells cells)
{
    if (!digits)
        return true;
    FOR_EACH_CELL (cell, cells & table->places.with[bits_first(digits)])
        if (seats(table, digits & (digits - 1), cells & ~cell_bit(cell)))
            return true;
    return false;
}

typedef struct {
    Digits in[SEGMENTS];
} Seating;

/* Whether this digit and the later ones can follow strands. `load` digits are on the first. */
static bool fill_table(Table *table, Digit digit, const Seating *seating, int load)
{
    if (digit == DIGIT_COUNT) {
        table->loads |= 1U << load;
        return true;
    }
    bool any = false;
    for (int strand = 0; strand < STRAND_COUNT; strand++) {
        Seating next = *seating;
        bool fits = true;
        for (int line = 0; line < LINES && fits; line++) {
            int segment = strand_segment(strand, line);
            next.in[segment] |= digit_bit(digit);
            fits = seats(table, next.in[segment], table->segments[segment]);
        }
        if (fits && fill_table(table, digit + 1, &next, load + (strand == 0))) {
            table->strands[digit] |= 1U << strand;
            any = true;
        }
    }
    return any;
}

static Table table_of(const Position *pos, int chute)
{
    Table table = {.places = candidates_either(&pos->candidates, &pos->placed)};
    for (int segment = 0; segment < SEGMENTS; segment++)
        table.segments[segment] = chute_segment(chute, segment);
    fill_table(&table, 0, &(Seating){0}, 0);
    return table;
}

/* Whether a part's numbers are these, in order. Bit 0 stands for `first`. */
static bool lists_numbers(const Witness *witness, const Part *part, unsigned numbers, int first)
{
    int nth = 0;
    FOR_EACH_BIT (number, numbers)
        if (part_item(witness, part, ITEM_NUMBER, nth++) != first + number)
            return false;
    return nth > 0 && nth == part_count(witness, part, ITEM_NUMBER);
}

Fault check_braid_analysis(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    Houses lines = part_houses(witness, witness->parts);
    if (!(lines & ALL_LINES) || lines != chute_lines(bits_first(lines) / LINES))
        return "lacks a chute";
    int chute = bits_first(lines) / LINES;
    Cells cells = houses_cells(lines);
    ConstraintList truths = {0};
    for (Constraint each = 0; each < CONSTRAINT_COUNT; each++)
        if (cells_within(constraint_cells(each), cells) && !constraint_filled(pos, each))
            constraint_list_add(&truths, each);
    if (!proof_truths_are(step, &truths))
        return "names other truths than the open ones of its chute";
    if (witness_count(witness, ROLE_STRAND) != DIGIT_COUNT)
        return "lacks a row of strands for each digit";

    Table table = table_of(pos, chute);
    Candidates unreached;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        const Part *row = &witness->parts[1 + digit];
        if (part_digits(witness, row) != digit_bit(digit) ||
            !lists_numbers(witness, row, table.strands[digit], 1))
            return "has a wrong row in its strand table";
        unreached.with[digit] = cells & ~strands_cells(chute, table.strands[digit]);
    }
    if (!lists_numbers(witness, witness_part(witness, ROLE_TALLY), table.loads, 0))
        return "misstates how many digits a strand can carry";
    return proof_eliminates_among(step, &unreached)
               ? NULL
               : "reaches outside its chute, or into one of a digit's strands";
}
