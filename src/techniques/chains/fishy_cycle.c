/* Generalized fishy cycles. In any cycle of one digit's candidates, a conjugate pair has exactly
 * one true end and any other link at most one. The links need not alternate. Whatever holds in
 * every marking of the cycle that respects them is so. */
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

enum {
    FEWEST_CELLS = 3,
    MOST_CELLS = 16
};

/* Sets of values that a candidate may take. */
enum {
    MAY_BE_FALSE = 1,
    MAY_BE_TRUE = 2
};

typedef struct {
    const Position *pos;
    StepSink *sink;
    Digit digit;
    Houses pair_houses;
    Cells conjugates[CELL_COUNT];
    Cell cells[MOST_CELLS];
    int length, most_strong;
    bool reached; /* some path was as long as wanted */
} Cycle;

static Cell cell_of(const Cycle *cycle, int index)
{
    return cycle->cells[index % cycle->length];
}

/* The link from a cell to the next. */
static bool is_strong(const Cycle *cycle, int index)
{
    return cells_has(cycle->conjugates[cell_of(cycle, index)], cell_of(cycle, index + 1));
}

/* What a cell may be, `count` links on from one that has this value. */
static unsigned pass_on(const Cycle *cycle, int from, unsigned value, int count)
{
    for (int index = from; index < from + count; index++) {
        unsigned after_false = is_strong(cycle, index) ? MAY_BE_TRUE : MAY_BE_TRUE | MAY_BE_FALSE;
        value = (value & MAY_BE_TRUE ? MAY_BE_FALSE : 0) | (value & MAY_BE_FALSE ? after_false : 0);
    }
    return value;
}

static void write_cycle(const Cycle *cycle, Step *step)
{
    step_write_node(step, cycle->digit, cell_bit(cycle->cells[0]));
    for (int index = 0; index < cycle->length; index++) {
        Cells next = cell_bit(cell_of(cycle, index + 1));
        Cells both = cell_bit(cycle->cells[index]) | next;
        Constraint pair = NO_CONSTRAINT;
        FOR_EACH_HOUSE (house, houses_holding(cycle->pos, both) & cycle->pair_houses)
            pair = house_constraint(house, cycle->digit);
        if (pair == NO_CONSTRAINT)
            step_write_weak(cycle->pos, step, cycle->digit, both);
        else
            step_write_strong(step, pair);
        step_write_node(step, cycle->digit, next);
    }
}

static void report(const Cycle *cycle)
{
    Cells placed = NO_CELLS;
    Cells removed = NO_CELLS;
    int strong = 0;
    for (int index = 0; index < cycle->length; index++) {
        Cell cell = cycle->cells[index];
        strong += is_strong(cycle, index);
        /* A value that cannot come back round to itself is in no marking. */
        if (!(pass_on(cycle, index, MAY_BE_TRUE, cycle->length) & MAY_BE_TRUE))
            removed |= cell_bit(cell);
        if (!(pass_on(cycle, index, MAY_BE_FALSE, cycle->length) & MAY_BE_FALSE))
            placed |= cell_bit(cell);
    }
    /* A link with a placed end clears its house without saying so. */
    for (int index = 0; index < cycle->length && cells_empty(placed); index++)
        if (is_strong(cycle, index) ||
            !(pass_on(cycle, index + 1, MAY_BE_FALSE, cycle->length - 1) & MAY_BE_FALSE))
            removed |= common_peers(cycle->pos, cycle->cells[index], cell_of(cycle, index + 1)) &
                       cells_with(cycle->pos, cycle->digit);

    StepSink *sink = cycle->sink;
    if (strong > cycle->most_strong || (cells_within(placed, sink->placed.with[cycle->digit]) &&
                                        cells_within(removed, sink->eliminated.with[cycle->digit])))
        return;
    Step *step = step_begin(sink);
    step->place.with[cycle->digit] = placed;
    step_eliminate(step, cycle->digit, removed);
    write_cycle(cycle, step);
    step_submit(sink, step);
}

/* A cell between two weak links can always be false, which cuts the cycle for every other cell. So
 * only the first may be one. */
static void extend(Cycle *cycle, int count, Cells unused)
{
    if (!work_spend(cycle->sink->work, 1))
        return;
    Cell last = cycle->cells[count - 1];
    bool after_weak = count > 1 && !cells_has(cycle->conjugates[last], cycle->cells[count - 2]);
    Cells onward = after_weak ? cycle->conjugates[last] : peers_of(cycle->pos, last);
    if (count == cycle->length) {
        cycle->reached = true;
        if (cells_has(onward, cycle->cells[0]) && last > cycle->cells[1])
            report(cycle);
        return;
    }
    FOR_EACH_CELL (next, onward & unused) {
        cycle->cells[count] = next;
        extend(cycle, count + 1, unused ^ cell_bit(next));
    }
}

static void find_for_digit(Cycle *cycle)
{
    Cells places = cells_with(cycle->pos, cycle->digit);
    cycle->pair_houses = conjugate_houses(cycle->pos, cycle->digit);
    FOR_EACH_CELL (cell, places)
        cycle->conjugates[cell] =
            places & peers_of(cycle->pos, cell) &
            houses_cells(cycle->pos, houses_of(cycle->pos, cell) & cycle->pair_houses);
    cycle->reached = false;
    FOR_EACH_CELL (first, places) {
        cycle->cells[0] = first;
        extend(cycle, 1, places ^ cell_bit(first));
    }
}

Search find_generalized_fishy_cycle(const Position *pos, Workspace *work, StepSink *sink)
{
    Cycle cycle = {
        .pos = pos, .sink = sink, .most_strong = work_max_length(work, MOST_CELLS, MOST_CELLS)};
    Digits digits = ALL_DIGITS;
    for (cycle.length = FEWEST_CELLS; cycle.length <= MOST_CELLS; cycle.length++) {
        FOR_EACH_DIGIT (digit, digits) {
            cycle.digit = digit;
            find_for_digit(&cycle);
            if (!cycle.reached)
                digits ^= digit_bit(digit);
        }
    }
    return SEARCH_CONTINUE;
}
