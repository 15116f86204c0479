/* Braid Analysis. In a chute every digit follows one strand, and each segment takes exactly three
 * digits, one a cell. So a digit can leave a segment when no way of giving out the strands, with
 * every segment's digits fitting its cells, sends the digit through it. */
#include "grid/strands.h"
#include "techniques/finder.h"

typedef struct {
    bool fits[9][ALL_DIGITS + 1]; /* whether these digits are part of a filling of a segment */

    Digits in_segment[9];
    int chosen[DIGIT_COUNT];
    unsigned surviving[DIGIT_COUNT];
    unsigned loads; /* the surviving numbers of digits on each strand of the first slope */
    uint64_t nodes;
} Braiding;

static void list_fillings(const Position *pos, Cells segment, bool fits[ALL_DIGITS + 1])
{
    Digits each[3] = {0};
    int count = 0;
    FOR_EACH_CELL (cell, segment)
        each[count++] = options_at(pos, cell);
    FOR_EACH_DIGIT (a, each[0])
        FOR_EACH_DIGIT (b, each[1] & ~digit_bit(a))
            FOR_EACH_DIGIT (c, each[2] & ~digit_bit(a) & ~digit_bit(b))
                FOR_EACH_SUBSET (part, digit_bit(a) | digit_bit(b) | digit_bit(c))
                    fits[part] = true;
}

static bool toggle_strand(Braiding *braiding, Digit digit, int strand)
{
    bool fits = true;
    for (int line = 0; line < 3; line++) {
        int segment = strand_segment(strand, line);
        braiding->in_segment[segment] ^= digit_bit(digit);
        fits &= braiding->fits[segment][braiding->in_segment[segment]];
    }
    return fits;
}

static void give_out_strands(Braiding *braiding, Digit digit)
{
    braiding->nodes++;
    if (digit == DIGIT_COUNT) {
        int load = 0;
        for (Digit each = 0; each < DIGIT_COUNT; each++) {
            braiding->surviving[each] |= 1U << braiding->chosen[each];
            load += braiding->chosen[each] == 0;
        }
        braiding->loads |= 1U << load;
        return;
    }
    for (int strand = 0; strand < STRAND_COUNT; strand++) {
        braiding->chosen[digit] = strand;
        if (toggle_strand(braiding, digit, strand))
            give_out_strands(braiding, digit + 1);
        toggle_strand(braiding, digit, strand);
    }
}

static void submit_chute(const Position *pos, int chute, const Braiding *braiding, StepSink *sink)
{
    Cells cells = houses_cells(chute_lines(chute));
    Step *step = step_begin(sink);
    step_add_cell_truths(step, cells & pos->open);
    FOR_EACH_HOUSE (house, chute_lines(chute) | (houses_meeting(cells) & ALL_BOXES))
        step_add_house_truths(step, house_bit(house), digits_in(pos, house_cells(house)));

    step_write_set(step, ROLE_PATTERN, NO_CELLS, 0, chute_lines(chute));
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        step_eliminate(step, digit, cells & ~strands_cells(chute, braiding->surviving[digit]));
        step_write_item(step, ROLE_STRAND, ITEM_DIGIT, digit);
        witness_add_each(&step->witness, ITEM_NUMBER, braiding->surviving[digit] << 1); /* from 1 */
    }
    witness_begin(&step->witness, ROLE_TALLY, 0);
    witness_add_each(&step->witness, ITEM_NUMBER, braiding->loads);
    step_submit(sink, step);
}

Search find_braid_analysis(const Position *pos, Workspace *work, StepSink *sink)
{
    for (int chute = 0; chute < CHUTE_COUNT && !work->halted; chute++) {
        Braiding braiding = {.loads = 0};
        for (int segment = 0; segment < 9; segment++)
            list_fillings(pos, chute_segment(chute, segment), braiding.fits[segment]);
        give_out_strands(&braiding, 0);
        submit_chute(pos, chute, &braiding, sink);
        work_spend(work, braiding.nodes);
    }
    return SEARCH_CONTINUE;
}
