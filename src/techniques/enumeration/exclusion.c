/* Aligned Pair, Aligned Triple and Subset Exclusion. List every way to fill a few base cells.
 * Strike out a way that repeats a digit among peers, or that leaves some outside set of n cells in
 * a house with fewer than n digits. The solution is one of the ways left, so a candidate in none is
 * false. */
#include "grid/strands.h"
#include "techniques/finder.h"
#include "techniques/shared/als.h"

enum {
    MOST_BASE_CELLS = 4,
    LARGEST_EXCLUDER = 3,
    EXCLUDERS_PER_UNIT = 8 /* of work */
};

/* An almost locked set, or one cell with few enough candidates for the base to empty it. */
typedef struct {
    Cells cells;
    Cells touching; /* the cells that could help to take a digit from it */
    Digits digits;
    int spare; /* how many digits it can lose */
} Excluder;

typedef struct {
    const Position *pos;
    StepSink *sink;
    Excluder *excluders;
    int excluder_count;

    Cell base[MOST_BASE_CELLS];
    int size;
    const Excluder **near; /* those that at least two base cells touch */
    int near_count;

    Digit chosen[MOST_BASE_CELLS];
    Digits doubtful[MOST_BASE_CELLS]; /* not yet seen in a surviving way */
    uint64_t nodes;
} Exclusion;

static Excluder excluder_of(const Position *pos, Cells cells)
{
    Excluder excluder = {.cells = cells, .digits = digits_in(pos, cells)};
    excluder.spare = bits_count(excluder.digits) - cells_count(cells);
    FOR_EACH_DIGIT (digit, excluder.digits)
        excluder.touching |=
            cells_seeing_any(cells & cells_with(pos, digit)) & cells_with(pos, digit);
    return excluder;
}

static bool list_excluders(Exclusion *search, const Position *pos, Workspace *work)
{
    const AlsList *sets = als_list(pos, work);
    if (!sets)
        return false;
    size_t most = (size_t)sets->count_up_to[LARGEST_EXCLUDER] + CELL_COUNT;
    search->excluders = work_alloc(work, most * sizeof(Excluder));
    search->near = work_alloc(work, most * sizeof(void *));
    if (!search->excluders || !search->near)
        return false;
    FOR_EACH_CELL (cell, pos->open)
        if (bits_count(pos->digits[cell]) <= MOST_BASE_CELLS)
            search->excluders[search->excluder_count++] = excluder_of(pos, cell_bit(cell));
    for (int i = sets->count_up_to[1]; i < sets->count_up_to[LARGEST_EXCLUDER]; i++)
        search->excluders[search->excluder_count++] = excluder_of(pos, sets->each[i].cells);
    return true;
}

/* The smallest set that the chosen digits starve, or one within `preferred` if there is any. */
static const Excluder *starved_set(Exclusion *search, Cells preferred)
{
    Candidates left = search->pos->candidates;
    Digits used = 0;
    for (int i = 0; i < search->size; i++) {
        left.with[search->chosen[i]] &= ~peers_of(search->base[i]);
        used |= digit_bit(search->chosen[i]);
    }
    const Excluder *first = NULL;
    search->nodes += (uint64_t)search->near_count;
    for (int i = 0; i < search->near_count; i++) {
        const Excluder *set = search->near[i];
        if (bits_count(set->digits & used) <= set->spare)
            continue;
        int lost = 0;
        FOR_EACH_DIGIT (digit, set->digits & used)
            lost += !cells_meet(left.with[digit], set->cells);
        if (lost > set->spare && cells_within(set->cells, preferred))
            return set;
        if (lost > set->spare && !first)
            first = set;
    }
    return first;
}

static Digits options_for(const Exclusion *search, int index)
{
    Digits options = search->pos->digits[search->base[index]];
    for (int i = 0; i < index; i++)
        if (cell_sees(search->base[i], search->base[index]))
            options &= ~digit_bit(search->chosen[i]);
    return options;
}

/* Looks for one surviving way that has these digits in the cell at `fixed`. */
static bool survives(Exclusion *search, int index, int fixed, Digits digits)
{
    if (index == search->size)
        return !starved_set(search, ALL_CELLS);
    FOR_EACH_DIGIT (digit, options_for(search, index) & (index == fixed ? digits : ALL_DIGITS)) {
        search->chosen[index] = digit;
        if (survives(search, index + 1, fixed, digits))
            return true;
    }
    return false;
}

static void record_cases(Exclusion *search, int index, int fixed, Digits digits, Cells *used,
                         Witness *witness)
{
    if (index == search->size) {
        const Excluder *set = starved_set(search, *used);
        *used |= set->cells;
        witness_begin(witness, ROLE_CASE, 0);
        for (int i = 0; i < search->size; i++)
            witness_add(witness, ITEM_CANDIDATE, candidate_at(search->base[i], search->chosen[i]));
        witness_begin(witness, ROLE_REASON, 0);
        witness_add_cells(witness, set->cells);
        return;
    }
    FOR_EACH_DIGIT (digit, options_for(search, index) & (index == fixed ? digits : ALL_DIGITS)) {
        search->chosen[index] = digit;
        record_cases(search, index + 1, fixed, digits, used, witness);
    }
}

static void submit_exclusion(Exclusion *search, Cells base, int fixed, Digit digit)
{
    Step *step = step_begin(search->sink);
    Cells target = cell_bit(search->base[fixed]);
    step_eliminate(step, digit, target);
    step_write_cells(step, ROLE_PATTERN, base);
    Cells used = base & ~target;
    record_cases(search, 0, fixed, digit_bit(digit), &used, &step->witness);
    if (cells_count(used) > sink_most_truths(search->sink)) {
        search->sink->work->cut_short = true;
        return;
    }
    step_add_cell_truths(step, used);
    step_submit(search->sink, step);
}

static void try_base(Exclusion *search, Cells base)
{
    search->size = search->near_count = 0;
    FOR_EACH_CELL (cell, base) {
        search->doubtful[search->size] = search->pos->digits[cell];
        search->base[search->size++] = cell;
    }
    for (int i = 0; i < search->excluder_count; i++) {
        const Excluder *set = &search->excluders[i];
        if (cells_count(set->touching & base) > set->spare && !cells_meet(set->cells, base))
            search->near[search->near_count++] = set;
    }
    search->nodes = 1 + (uint64_t)search->excluder_count / EXCLUDERS_PER_UNIT;

    for (int fixed = 0; fixed < search->size; fixed++) {
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            if (!bits_has(search->doubtful[fixed], digit))
                continue;
            if (survives(search, 0, fixed, digit_bit(digit))) {
                for (int i = 0; i < search->size; i++)
                    search->doubtful[i] &= ~digit_bit(search->chosen[i]);
            } else {
                submit_exclusion(search, base, fixed, digit);
            }
        }
    }
    work_spend(search->sink->work, search->nodes);
}

static void try_bases(Exclusion *search, Cells base, Cells available, int more)
{
    FOR_EACH_CELL (cell, available) {
        if (search->sink->work->halted)
            return;
        available &= ~cell_bit(cell);
        if (more == 1)
            try_base(search, base | cell_bit(cell));
        else
            try_bases(search, base | cell_bit(cell), available, more - 1);
    }
}

/* An aligned base lies in a segment. Any other lies anywhere, or in a chute if it is the largest.
 */
Search find_exclusion(const Position *pos, Workspace *work, StepSink *sink)
{
    Exclusion search = {.pos = pos, .sink = sink};
    if (!list_excluders(&search, pos, work))
        return SEARCH_STOP;
    if (sink->technique == TECHNIQUE_SUBSET_EXCLUSION) {
        for (int size = 2; size < MOST_BASE_CELLS; size++)
            try_bases(&search, NO_CELLS, pos->open, size);
        for (int chute = 0; chute < CHUTE_COUNT; chute++)
            try_bases(&search, NO_CELLS, pos->open & houses_cells(chute_lines(chute)),
                      MOST_BASE_CELLS);
    } else {
        int size = sink->technique == TECHNIQUE_ALIGNED_PAIR_EXCLUSION ? 2 : 3;
        for (int chute = 0; chute < CHUTE_COUNT; chute++)
            for (int segment = 0; segment < 9; segment++)
                try_bases(&search, NO_CELLS, chute_segment(chute, segment) & pos->open, size);
    }
    return SEARCH_CONTINUE;
}
