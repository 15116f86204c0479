/* MSLS and the SK Loop. If as many (digit, house) links as there are cells cover every candidate of
 * a set of cells, the cells use all of those links up. So each link's digit leaves the rest of its
 * house, and a candidate that would use two links is false. The two differ in the cells they take.
 */
#include <assert.h>

#include "support/vector.h"
#include "techniques/finder.h"
#include "techniques/shared/sets.h"

enum {
    FEWEST_LINES = 3,
    MOST_LINES = 5,
    MOST_SAVED_LINKS = 4,

    /* The rows alone are a cover, so a smallest one is at most five choices among three houses. */
    MOST_COVERS = 3 * 3 * 3 * 3 * 3
};

/* Every smallest set of houses that covers one digit's places. */
typedef struct {
    Houses each[MOST_COVERS];
    int count;
} Covers;

static void list_covers(Cells places, Houses allowed, Houses chosen, int more, Covers *covers)
{
    if (cells_empty(places)) {
        assert(covers->count < MOST_COVERS);
        covers->each[covers->count++] = chosen;
        return;
    }
    FOR_EACH_HOUSE (house, more ? houses_of(cells_first(places)) & allowed : 0) {
        allowed &= ~house_bit(house);
        list_covers(places & ~house_cells(house), allowed, chosen | house_bit(house), more - 1,
                    covers);
    }
}

typedef struct {
    Cells cells, pivots;
    Houses houses; /* those that links may lie in */
    Covers covers[DIGIT_COUNT];
} LockedSet;

static bool is_locked(const Position *pos, LockedSet *set)
{
    int sizes[DIGIT_COUNT];
    int spare = cells_count(set->cells);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        sizes[digit] = houses_needed(pos, set->cells & cells_with(pos, digit), HOUSE_COUNT);
        spare -= sizes[digit];
    }
    /* Those sizes are lower bounds. Each further house that a digit needs uses up a spare cell. */
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Covers *covers = &set->covers[digit];
        covers->count = 0;
        for (int size = sizes[digit]; spare >= 0 && !covers->count; size++) {
            list_covers(set->cells & cells_with(pos, digit), set->houses, 0, size, covers);
            spare -= !covers->count;
        }
    }
    return spare == 0;
}

/* Each digit's covers are independent, so trying their nth together shows every one. */
static void submit_locked_set(const Position *pos, const LockedSet *set, int nth, StepSink *sink)
{
    Step *step = step_begin(sink);
    step_add_cell_truths(step, set->cells);
    step_write_cells(step, ROLE_SET, set->cells);
    if (!cells_empty(set->pivots))
        step_write_cells(step, ROLE_PIVOT, set->pivots);
    witness_begin(&step->witness, ROLE_COVER, 0);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Cells first_use = set->cells;
        FOR_EACH_HOUSE (house, set->covers[digit].each[nth % set->covers[digit].count]) {
            step_eliminate(step, digit, house_cells(house) & ~first_use);
            first_use &= ~house_cells(house);
            step_add_link(step, house_constraint(house, digit));
            witness_add(&step->witness, ITEM_CONSTRAINT, house_constraint(house, digit));
        }
    }
    step_submit(sink, step);
}

static void try_set(const Position *pos, Cells cells, Cells pivots, Houses houses, StepSink *sink)
{
    LockedSet set;
    set.cells = cells & pos->open;
    set.pivots = pivots;
    set.houses = houses;
    if (!is_locked(pos, &set))
        return;
    int most = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        most = set.covers[digit].count > most ? set.covers[digit].count : most;
    for (int nth = 0; nth < most; nth++)
        submit_locked_set(pos, &set, nth, sink);
}

/* The loop is the eight pairs of cells beside four filled pivots, in their boxes and on their
 * lines. */
Search find_sk_loop(const Position *pos, Workspace *work, StepSink *sink)
{
    FOR_EACH_CELL_PAIR (a, b, ALL_CELLS & ~pos->open) {
        if (cell_row(a) / 3 == cell_row(b) / 3 || cell_column(a) / 3 >= cell_column(b) / 3)
            continue;
        Cells pivots = rectangle_corners(a, b);
        if (cells_meet(pivots, pos->open))
            continue;
        Houses houses = houses_meeting(pivots);
        bool unbroken = true;
        FOR_EACH_CELL (pivot, pivots)
            FOR_EACH_HOUSE (line, houses_of(pivot) & ALL_LINES)
                unbroken &= cells_meet(pos->open, house_cells(line) & house_cells(box_of(pivot)));
        Cells loop = houses_cells(houses & ALL_LINES) & houses_cells(houses & ALL_BOXES);
        if (unbroken)
            try_set(pos, loop, pivots, houses, sink);
    }
    return SEARCH_CONTINUE;
}

enum {
    LINE_SETS = 1 << 9,
    FIT_SETS = 84 + 126 + 126, /* those of three, four and five lines */
    BUNDLE_SIZE = sizeof(SignedBytes),
    BUNDLE_COUNT = FIT_SETS / BUNDLE_SIZE
};
_Static_assert(FIT_SETS % BUNDLE_SIZE == 0, "every bundle is full");

/* Some fit sets of columns, each with a byte of every vector. */
typedef struct {
    uint16_t columns[BUNDLE_SIZE];
    SignedBytes among[LINE_SETS];       /* how many of these columns it has */
    SignedBytes in_row[9][DIGIT_COUNT]; /* one if it has a place of the digit there */
} Bundle;

typedef struct {
    Members open[9], places[9][DIGIT_COUNT]; /* by row */
    Bundle bundles[BUNDLE_COUNT];
} Tallies;

static void tally_bundle(const Tallies *tallies, Bundle *bundle)
{
    bundle->among[0] = (SignedBytes){0};
    for (int column = 0; column < 9; column++) {
        SignedBytes has_it = {0};
        for (int set = 0; set < BUNDLE_SIZE; set++)
            has_it[set] = (int8_t)bits_has(bundle->columns[set], column);
        for (int earlier = 0; earlier < 1 << column; earlier++)
            bundle->among[(1 << column) + earlier] = bundle->among[earlier] + has_it;
    }
    for (int row = 0; row < 9; row++)
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            bundle->in_row[row][digit] = (bundle->among[tallies->places[row][digit]] > 0) & 1;
}

static void tally_position(const Position *pos, Tallies *tallies)
{
    for (int row = 0; row < 9; row++) {
        tallies->open[row] = house_indices(pos, FIRST_ROW + row, pos->open);
        tabulate_house(pos, FIRST_ROW + row, true, tallies->places[row]);
    }
    int count = 0;
    for (unsigned columns = 0; columns < LINE_SETS; columns++) {
        if (bits_count(columns) < FEWEST_LINES || bits_count(columns) > MOST_LINES)
            continue;
        tallies->bundles[count / BUNDLE_SIZE].columns[count % BUNDLE_SIZE] = (uint16_t)columns;
        count++;
    }
    for (int i = 0; i < BUNDLE_COUNT; i++)
        tally_bundle(tallies, &tallies->bundles[i]);
}

typedef struct {
    int each[MOST_LINES], count;
    Members places[DIGIT_COUNT]; /* the columns in which any of them has the digit */
} Rows;

/* How many more links than cells it takes to cover each digit by rows alone or columns alone. */
ALWAYS_INLINE SignedBytes excess_links(const Tallies *tallies, const Bundle *bundle,
                                       const Rows *rows)
{
    SignedBytes excess = {0};
    UNROLLED
    for (int i = 0; i < rows->count; i++)
        excess -= bundle->among[tallies->open[rows->each[i]]];
    UNROLLED
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        SignedBytes by_rows = {0}, by_columns = bundle->among[rows->places[digit]];
        UNROLLED
        for (int i = 0; i < rows->count; i++)
            by_rows += bundle->in_row[rows->each[i]][digit];
        excess += by_columns + ((by_rows - by_columns) & (by_rows < by_columns));
    }
    return excess;
}

static void try_crossing(const Position *pos, Houses lines, StepSink *sink)
{
    Cells cells = houses_cells(lines & ALL_ROWS) & houses_cells(lines & ALL_COLUMNS) & pos->open;
    if ((houses_meeting(cells) & ALL_LINES) == lines)
        try_set(pos, cells, NO_CELLS, ALL_HOUSES, sink);
}

ALWAYS_INLINE void try_rows(const Position *pos, const Tallies *tallies, unsigned chosen, int count,
                            StepSink *sink)
{
    Rows rows = {.count = count};
    unsigned left = chosen;
    UNROLLED
    for (int i = 0; i < count; i++) {
        rows.each[i] = bits_pop(&left);
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            rows.places[digit] |= tallies->places[rows.each[i]][digit];
    }
    for (const Bundle *bundle = tallies->bundles; bundle < tallies->bundles + BUNDLE_COUNT;
         bundle++)
        FOR_EACH_BIT (set,
                      bytes_bits((Bytes)(excess_links(tallies, bundle, &rows) <= MOST_SAVED_LINKS)))
            try_crossing(pos, chosen << FIRST_ROW | bundle->columns[set] << FIRST_COLUMN, sink);
}

/* The set is the open cells where some rows cross some columns. */
Search find_msls(const Position *pos, Workspace *work, StepSink *sink)
{
    Tallies *tallies = work_alloc(work, sizeof *tallies);
    if (!tallies)
        return SEARCH_STOP;
    tally_position(pos, tallies);
#pragma GCC unroll 3
    for (int count = FEWEST_LINES; count <= MOST_LINES; count++)
        for (unsigned rows = 1; rows < LINE_SETS; rows++)
            if (bits_count(rows) == count && work_spend(work, LINE_SETS))
                try_rows(pos, tallies, rows, count, sink);
    return SEARCH_CONTINUE;
}
