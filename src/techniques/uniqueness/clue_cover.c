/* Uniqueness Clue Cover. The rest of the grid sees only which three digits each cross line of a
 * band or stack holds. Two fillings that agree on that, and on the givens, are twins, and the
 * solution's filling has no twin. So a candidate is false if every filling that holds it has one.
 */
#include "grid/strands.h"
#include "techniques/finder.h"

enum {
    LINES = 3,
    LENGTH = 9,
    CHUTE_CELLS = 27,
    MOST_FILLINGS = 25000,
    BUDGET = 4 * 1000 * 1000
};

/* A chute is laid out as a band: slot = 3 * cross line + line, so that a box is nine slots in a
 * row. */
typedef struct {
    Workspace *work;
    Cell cells[CHUTE_CELLS];
    Digits options[CHUTE_CELLS];
    Digits clues[CHUTE_CELLS]; /* a given's digit, or else all digits */

    Digits filling[CHUTE_CELLS];
    Digits safe[CHUTE_CELLS]; /* these occur in a filling with no twin */
    int fillings;             /* of the candidate in hand */
} Chute;

static const uint8_t orders[6][LINES] = {{0, 1, 2}, {1, 0, 2}, {2, 1, 0},
                                         {0, 2, 1}, {1, 2, 0}, {2, 0, 1}};

/* What one order of a cross line's digits puts in the three lines, as 27 bits. */
typedef struct {
    uint32_t each[LENGTH][COUNT_OF(orders)];
    int count[LENGTH];
    uint32_t later[LENGTH + 1]; /* all that this cross line and the later ones can supply */
} Arrangements;

static int count_arrangements(const Arrangements *all, int cross, uint32_t used)
{
    if (cross == LENGTH)
        return 1;
    int count = 0;
    for (int i = 0; i < all->count[cross] && count < 2; i++) {
        uint32_t bits = all->each[cross][i];
        if (!(bits & used) && (bits | used | all->later[cross + 1]) == all->later[0])
            count += count_arrangements(all, cross + 1, used | bits);
    }
    return count;
}

static bool has_twin(const Chute *chute)
{
    Arrangements all;
    all.later[LENGTH] = 0;
    for (int cross = LENGTH - 1; cross >= 0; cross--) {
        const Digits *digits = &chute->filling[LINES * cross],
                     *clues = &chute->clues[LINES * cross];
        all.count[cross] = 0;
        all.later[cross] = all.later[cross + 1];
        for (int i = 0; i < COUNT_OF(orders); i++) {
            uint32_t a = digits[orders[i][0]] & clues[0], b = digits[orders[i][1]] & clues[1],
                     c = digits[orders[i][2]] & clues[2];
            if (a && b && c)
                all.later[cross] |= all.each[cross][all.count[cross]++] =
                    a | b << DIGIT_COUNT | c << 2 * DIGIT_COUNT;
        }
    }
    return count_arrangements(&all, 0, 0) > 1;
}

/* The digits that each line and box of a partial filling has used. */
typedef struct {
    Digits lines[LINES], boxes[LINES];
} Used;

static Digits choices_at(const Chute *chute, const Used *used, int slot)
{
    return chute->options[slot] & ~used->lines[slot % LINES] & ~used->boxes[slot / LENGTH];
}

static int tightest_slot(const Chute *chute, const Used *used, unsigned left)
{
    int tightest = 0, fewest = DIGIT_COUNT + 1;
    FOR_EACH_BIT (slot, left) {
        int count = bits_count(choices_at(chute, used, slot));
        if (count <= 1)
            return slot;
        if (count < fewest) {
            fewest = count;
            tightest = slot;
        }
    }
    return tightest;
}

static bool note_filling(Chute *chute)
{
    if (has_twin(chute))
        return ++chute->fillings <= MOST_FILLINGS;
    for (int slot = 0; slot < CHUTE_CELLS; slot++)
        chute->safe[slot] |= chute->filling[slot];
    return false;
}

/* False at the first filling with no twin, and when there are too many to try. Digits that are not
 * yet safe come first, so that one such filling clears many candidates. */
static bool all_have_twins(Chute *chute, Used used, unsigned left)
{
    if (!left)
        return note_filling(chute);
    if (!work_spend(chute->work, 1))
        return false;
    int slot = tightest_slot(chute, &used, left);
    unsigned choices = choices_at(chute, &used, slot);
    unsigned safe = choices & chute->safe[slot];
    /* Moving the safe digits up by a whole set puts them last. */
    FOR_EACH_BIT (turn, (choices ^ safe) | safe << DIGIT_COUNT) {
        Digits digit = chute->filling[slot] = digit_bit(turn % DIGIT_COUNT);
        Used more = used;
        more.lines[slot % LINES] |= digit;
        more.boxes[slot / LENGTH] |= digit;
        if (!all_have_twins(chute, more, left & ~(1U << slot)))
            return false;
    }
    return true;
}

/* A candidate that is in no filling at all is false too, but not for this reason. */
static bool is_covered(Chute *chute, int slot, Digit digit)
{
    Used used = {0};
    used.lines[slot % LINES] = used.boxes[slot / LENGTH] = chute->filling[slot] = digit_bit(digit);
    chute->fillings = 0;
    return all_have_twins(chute, used, ((1U << CHUTE_CELLS) - 1) & ~(1U << slot)) &&
           chute->fillings > 0;
}

static Step *begin_chute_step(const Position *pos, StepSink *sink, House first_line)
{
    Houses lines = chute_lines(first_line / LINES);
    Step *step = step_begin(sink);
    step->cells = houses_cells(lines);
    step_write_set(step, ROLE_PATTERN, NO_CELLS, 0, lines);
    step_write_cells(step, ROLE_CLUES, step->cells & pos->givens);
    return step;
}

/* Two givens leave far too many fillings to try, but their count is known. When the two differ in
 * digit, line and box, every filling without a twin has each one's digit where the third line
 * crosses the other. */
static void apply_two_clue_cover(const Position *pos, StepSink *sink, House first_line)
{
    Houses lines = chute_lines(first_line / LINES);
    Cells clues = houses_cells(lines) & pos->givens;
    if (cells_count(clues) != 2 || houses_holding(clues))
        return;
    Digits digits = candidates_digits(&pos->placed, clues);
    Cells third_line = houses_cells(lines & ~houses_meeting(clues));
    Step *step = begin_chute_step(pos, sink, first_line);
    FOR_EACH_CELL (clue, clues) {
        Cells crossing = third_line & houses_cells(houses_of(clue) & ALL_LINES);
        FOR_EACH_DIGIT (other, digits & ~digit_bit(pos->value[clue]))
            step->place.with[other] |= crossing;
    }
    step_submit(sink, step);
}

static void search_chute(const Position *pos, Workspace *work, StepSink *sink, House first_line)
{
    Chute chute = {.work = work};
    for (int slot = 0; slot < CHUTE_CELLS; slot++) {
        Cell cell = chute.cells[slot] = house_cell(first_line + slot % LINES, slot / LINES);
        chute.options[slot] = options_at(pos, cell);
        chute.clues[slot] = cells_has(pos->givens, cell) ? options_at(pos, cell) : ALL_DIGITS;
    }

    Step *step = begin_chute_step(pos, sink, first_line);
    for (int slot = 0; slot < CHUTE_CELLS; slot++)
        FOR_EACH_DIGIT (digit, pos->digits[chute.cells[slot]])
            if (!work->halted && !bits_has(chute.safe[slot], digit) &&
                is_covered(&chute, slot, digit))
                step_eliminate(step, digit, cell_bit(chute.cells[slot]));
    step_submit(sink, step);
}

Search find_clue_cover(const Position *pos, Workspace *work, StepSink *sink)
{
    work_set_budget(work, BUDGET);
    for (House first_line = FIRST_ROW; first_line < FIRST_BOX; first_line += LINES)
        apply_two_clue_cover(pos, sink, first_line);
    for (House first_line = FIRST_ROW; first_line < FIRST_BOX; first_line += LINES)
        search_chute(pos, work, sink, first_line);
    return SEARCH_CONTINUE;
}
