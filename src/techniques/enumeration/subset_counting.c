/* Subset Counting. A digit's multiplicity in a set of cells is the most copies of it that fit there
 * at once. The multiplicities must add up to at least the number of cells, so an outside candidate
 * is false if placing it would bring the sum below that. */
#include "techniques/finder.h"

enum {
    MOST_CELLS = 7,
    WORK_PER_CELL = 4
};

typedef struct {
    Cells cells;
    int size, sum;
    uint8_t multiplicity[DIGIT_COUNT];
} CountedSet;

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    Cells neighbours[CELL_COUNT]; /* peers with a digit in common */
} Counting;

/* A place that sees none of the rest is in some largest choice, so no later one need come first. */
static int most_copies(Cells places)
{
    int most = 0;
    FOR_EACH_CELL (cell, places) {
        places &= ~cell_bit(cell);
        int copies = 1 + most_copies(places & ~peers_of(cell));
        most = copies > most ? copies : most;
        if (!cells_meet(places, peers_of(cell)))
            break;
    }
    return most;
}

/* The new cell adds a copy of a digit exactly if the old copies all fit in cells that it misses. */
static CountedSet with_cell(const Position *pos, const CountedSet *set, Cell cell)
{
    CountedSet grown = *set;
    FOR_EACH_DIGIT (digit, pos->digits[cell]) {
        if (most_copies(set->cells & cells_with(pos, digit) & ~peers_of(cell)) ==
            set->multiplicity[digit]) {
            grown.multiplicity[digit]++;
            grown.sum++;
        }
    }
    grown.cells |= cell_bit(cell);
    grown.size++;
    return grown;
}

static void submit_counted(const Counting *search, const CountedSet *set, Digit digit,
                           Cells targets)
{
    Step *step = step_begin(search->sink);
    step_add_cell_truths(step, set->cells);
    step_eliminate(step, digit, targets);
    step_write_cells(step, ROLE_SET, set->cells);
    witness_begin(&step->witness, ROLE_TALLY, 0);
    FOR_EACH_DIGIT (each, digits_in(search->pos, set->cells)) {
        witness_add(&step->witness, ITEM_DIGIT, each);
        witness_add(&step->witness, ITEM_NUMBER, set->multiplicity[each]);
    }
    step_submit(search->sink, step);
}

static void try_targets(const Counting *search, const CountedSet *set)
{
    int surplus = set->sum - set->size;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        if (set->multiplicity[digit] <= surplus)
            continue;
        Cells places = set->cells & cells_with(search->pos, digit);
        Cells outside =
            cells_with(search->pos, digit) & ~set->cells & ~search->sink->eliminated.with[digit];
        Cells targets = NO_CELLS;
        FOR_EACH_CELL (cell, outside & cells_seeing_any(places))
            if (most_copies(places & ~peers_of(cell)) < set->multiplicity[digit] - surplus)
                targets |= cell_bit(cell);
        if (!cells_empty(targets))
            submit_counted(search, set, digit, targets);
    }
}

/* A target lowers one digit's multiplicity, so the others alone must stay below the final size. */
static bool can_fall_short(const CountedSet *set, int final_size)
{
    int largest = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        largest = set->multiplicity[digit] > largest ? set->multiplicity[digit] : largest;
    return set->sum - largest < final_size;
}

/* Visits each connected set once: a cell that is passed over stays out of the later branches. */
static void grow(const Counting *search, const CountedSet *set, Cells frontier, Cells allowed)
{
    if (set->size == search->size) {
        try_targets(search, set);
        return;
    }
    FOR_EACH_CELL (cell, frontier & allowed) {
        if (!work_spend(search->sink->work, WORK_PER_CELL))
            return;
        allowed &= ~cell_bit(cell);
        CountedSet grown = with_cell(search->pos, set, cell);
        Cells reach = (set->size ? frontier : NO_CELLS) | search->neighbours[cell];
        if (can_fall_short(&grown, search->size))
            grow(search, &grown, reach, allowed);
    }
}

Search find_subset_counting(const Position *pos, Workspace *work, StepSink *sink)
{
    Counting search = {.pos = pos, .sink = sink};
    FOR_EACH_CELL (cell, pos->open)
        search.neighbours[cell] = peers_of(cell) & cells_with_any(pos, pos->digits[cell]);
    for (search.size = 2; search.size <= MOST_CELLS; search.size++)
        grow(&search, &(CountedSet){.size = 0}, pos->open, pos->open);
    return SEARCH_CONTINUE;
}
