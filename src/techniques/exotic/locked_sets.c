/* MSLS and the SK Loop. If as many (digit, house) links as there are cells cover every candidate of
 * a set of cells, the cells use all of those links up. So each link's digit leaves the rest of its
 * house, and a candidate that would use two links is false. The two differ in the cells they take.
 */
#include <assert.h>
#include <string.h>

#include "search/vector.h"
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
    FIT_SETS = 84 + 126 + 126 /* those of three, four and five lines */
};

/* A count for each fit set of columns. The loops over them are plain enough to become vectors. */
typedef uint8_t Counts[FIT_SETS];

typedef struct {
    uint16_t column_sets[FIT_SETS];
    Counts among[LINE_SETS];        /* how many of these columns each set has */
    Members places[DIGIT_COUNT][9]; /* by row */
    Counts in_row[DIGIT_COUNT][9];  /* one if the set has any of those places */
    Members open[9];
} Tallies;

static void add_counts(uint8_t *restrict sum, const uint8_t *a, const uint8_t *b)
{
    for (int set = 0; set < FIT_SETS; set++)
        sum[set] = a[set] + b[set];
}

static void tally_column_sets(Tallies *tallies)
{
    int count = 0;
    for (unsigned columns = 0; columns < LINE_SETS; columns++)
        if (bits_count(columns) >= FEWEST_LINES && bits_count(columns) <= MOST_LINES)
            tallies->column_sets[count++] = (uint16_t)columns;
    assert(count == FIT_SETS);
    memset(tallies->among[0], 0, sizeof(Counts));
    for (int column = 0; column < 9; column++) {
        Counts *with_it = tallies->among + (1 << column);
        for (int set = 0; set < FIT_SETS; set++)
            with_it[0][set] = bits_has(tallies->column_sets[set], column);
        for (int earlier = 1; earlier < 1 << column; earlier++)
            add_counts(with_it[earlier], with_it[0], tallies->among[earlier]);
    }
}

static void tally_rows(const Position *pos, Tallies *tallies)
{
    for (int row = 0; row < 9; row++) {
        tallies->open[row] = house_indices(pos, FIRST_ROW + row, pos->open);
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            Members places = house_indices(pos, FIRST_ROW + row, cells_with(pos, digit));
            tallies->places[digit][row] = places;
            for (int set = 0; set < FIT_SETS; set++)
                tallies->in_row[digit][row][set] = (tallies->column_sets[set] & places) != 0;
        }
    }
}

/* How many more links than cells it takes to cover each digit by rows alone or columns alone. */
static inline __attribute__((always_inline)) void
count_excess_links(const Tallies *tallies, const int *rows, int row_count, int8_t *restrict excess)
{
    memset(excess, 0, FIT_SETS);
    for (int i = 0; i < row_count; i++)
        for (int set = 0; set < FIT_SETS; set++)
            excess[set] = (int8_t)(excess[set] - tallies->among[tallies->open[rows[i]]][set]);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        unsigned columns = 0;
        for (int i = 0; i < row_count; i++)
            columns |= tallies->places[digit][rows[i]];
        for (int set = 0; set < FIT_SETS; set++) {
            uint8_t by_rows = 0, by_columns = tallies->among[columns][set];
#pragma GCC unroll 5
            for (int i = 0; i < row_count; i++)
                by_rows += tallies->in_row[digit][rows[i]][set];
            excess[set] = (int8_t)(excess[set] + (by_rows < by_columns ? by_rows : by_columns));
        }
    }
}

static inline __attribute__((always_inline)) void try_crossings(const Position *pos,
                                                                const Tallies *tallies,
                                                                unsigned rows, int row_count,
                                                                StepSink *sink)
{
    int listed[MOST_LINES];
    unsigned left = rows;
    for (int i = 0; i < row_count; i++)
        listed[i] = bits_pop(&left);
    int8_t excess[FIT_SETS];
    count_excess_links(tallies, listed, row_count, excess);
    for (int first = 0; first < FIT_SETS; first += (int)sizeof(Bytes)) {
        SignedBytes near = (SignedBytes)bytes_load(excess + first) <= MOST_SAVED_LINKS;
        FOR_EACH_BIT (set, bytes_bits((Bytes)near)) {
            Houses lines = rows << FIRST_ROW | tallies->column_sets[first + set] << FIRST_COLUMN;
            Cells cells =
                houses_cells(lines & ALL_ROWS) & houses_cells(lines & ALL_COLUMNS) & pos->open;
            if ((houses_meeting(cells) & ALL_LINES) == lines)
                try_set(pos, cells, NO_CELLS, ALL_HOUSES, sink);
        }
    }
}

/* The set is the open cells where some rows cross some columns. */
Search find_msls(const Position *pos, Workspace *work, StepSink *sink)
{
    Tallies *tallies = work_alloc(work, sizeof *tallies);
    if (!tallies)
        return SEARCH_STOP;
    tally_column_sets(tallies);
    tally_rows(pos, tallies);
#pragma GCC unroll 3
    for (int count = FEWEST_LINES; count <= MOST_LINES; count++)
        for (unsigned rows = 1; rows < LINE_SETS; rows++)
            if (bits_count(rows) == count && work_spend(work, LINE_SETS))
                try_crossings(pos, tallies, rows, count, sink);
    return SEARCH_CONTINUE;
}
