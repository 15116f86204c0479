/* Bivalue Universal Grave. If every open cell had two candidates, and every digit two places in
 * each house that lacks it, then switching all cells to their other digit would turn any solution
 * into a second one. The candidates beyond such a grave are its guardians. */
#include "techniques/uniqueness/deadly.h"

enum {
    MOST_GUARDED_CELLS = 6,
    MOST_CHAINS = 8,
    MOST_STRONG_LINKS = 3
};

static NamedForm bug_plus(int guardians)
{
    return guardians > 0 && guardians <= MOST_CHAINS
               ? variant_after(VARIANT_BUG_PLUS_1, guardians - 1)
               : NO_VARIANT;
}

/* The houses in which each digit of the pairs occurs at least once, and twice. */
typedef struct {
    Houses once[DIGIT_COUNT], twice[DIGIT_COUNT];
} Tally;

typedef struct {
    DeadlyEngine engine;
    Deadly deadly;
    GuardianReach *reaches;
    bool with_chains;
} Grave;

static bool tally_add(const Position *pos, Tally *tally, Cell cell, Digits pair)
{
    FOR_EACH_DIGIT (digit, pair) {
        if (tally->twice[digit] & houses_of(pos, cell))
            return false;
        tally->twice[digit] |= tally->once[digit] & houses_of(pos, cell);
        tally->once[digit] |= houses_of(pos, cell);
    }
    return true;
}

/* BUG+n: whichever guardian is true, a short chain from it rules out the same candidate. */
static void conclude_by_chains(Grave *grave, int count)
{
    const Position *pos = grave->engine.pos;
    StepSink *sink = grave->engine.sink;
    Candidates targets = pos->candidates;
    GuardianReach *reach = grave->reaches;
    FOR_EACH_CANDIDATE (guardian, &grave->deadly.guardians) {
        guardian_reach(pos, guardian, MOST_STRONG_LINKS, reach);
        candidates_keep(&targets, &reach++->ruled_out);
    }
    for (int wanted = 1; wanted <= MOST_STRONG_LINKS; wanted++) {
        FOR_EACH_CANDIDATE (target, &targets) {
            int links = 0;
            for (int i = 0; i < count; i++)
                links += grave->reaches[i].length[target];
            if (links != wanted)
                continue;
            Step *step = step_begin(sink);
            deadly_write(step, &grave->deadly, bug_plus(count));
            candidates_add(&step->eliminate, target);
            for (int i = 0; i < count; i++)
                guardian_add_chain(pos, step, &grave->reaches[i], target);
            step_submit(sink, step);
        }
    }
}

static void conclude(Grave *grave)
{
    Deadly *deadly = &grave->deadly;
    deadly->guardians = candidates_except(&grave->engine.pos->candidates, &deadly->digits);
    int count = candidates_count(&deadly->guardians);
    if (grave->with_chains) {
        if (count > 1 && count <= MOST_CHAINS)
            conclude_by_chains(grave, count);
    } else if (count == 1) {
        Step *step = step_begin(grave->engine.sink);
        deadly_write(step, deadly, bug_plus(1));
        step->place = deadly->guardians;
        step_submit(grave->engine.sink, step);
    } else {
        grave->engine.variants.of[TYPE_MIXED] = bug_plus(count);
        deadly_conclude(&grave->engine, deadly);
    }
}

/* A house with n open cells lacks n digits. So once each cell has a pair, and no digit occurs three
 * times, each occurs exactly twice. */
static void choose_pairs(Grave *grave, Cells left, const Tally *tally)
{
    if (cells_empty(left)) {
        conclude(grave);
        return;
    }
    if (!work_spend(grave->engine.sink->work, 1))
        return;
    Cell cell = cells_first(left);
    FOR_EACH_SUBSET (pair, grave->engine.pos->digits[cell]) {
        Tally fuller = *tally;
        if (bits_count(pair) != 2 || !tally_add(grave->engine.pos, &fuller, cell, (Digits)pair))
            continue;
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            grave->deadly.digits.with[digit] &= ~cell_bit(cell);
            grave->deadly.digits.with[digit] |= bits_has(pair, digit) ? cell_bit(cell) : NO_CELLS;
        }
        choose_pairs(grave, left & ~cell_bit(cell), &fuller);
    }
}

Search find_bug(const Position *pos, Workspace *work, StepSink *sink)
{
    Cells guarded = pos->open & ~pos->bivalue;
    if (cells_count(guarded) > MOST_GUARDED_CELLS || cells_meet(pos->open, bound_cells(pos)))
        return SEARCH_CONTINUE;
    Tally tally = {0};
    FOR_EACH_CELL (cell, pos->bivalue)
        if (!tally_add(pos, &tally, cell, pos->digits[cell]))
            return SEARCH_CONTINUE;

    Grave grave = {.engine = {.pos = pos, .sink = sink, .variants = four_types(VARIANT_BUG_TYPE_1)},
                   .deadly.digits = pos->candidates};
    choose_pairs(&grave, guarded, &tally);
    if (work->halted || sink->holding)
        return SEARCH_STOP;
    grave.with_chains = true;
    grave.reaches = work_alloc(work, MOST_CHAINS * sizeof *grave.reaches);
    if (grave.reaches)
        choose_pairs(&grave, guarded, &tally);
    return SEARCH_CONTINUE;
}
