/* MSLS and the SK Loop. If as many (digit, house) links as there are cells cover every candidate of
 * a set of cells, the cells use all of those links up. So each link's digit leaves the rest of its
 * house, and a candidate that would use two links is false. The two differ in the cells they take.
 */
#include <assert.h>
#include <string.h>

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

/* A small count for each digit, and in one more lane the number of open cells. */
typedef int8_t Tally __attribute__((vector_size(16)));
enum {
    OPEN_LANE = DIGIT_COUNT,
    LINE_SETS = 1 << 9
};

/* For each set of lines and each line across them: which digits their crossing cells hold. */
typedef Tally Crossings[LINE_SETS][9];

typedef struct {
    Crossings of_rows, of_columns;
    uint16_t line_sets[LINE_SETS]; /* those of a fit size */
    int line_set_count;
} Tallies;

static void tally_crossings(const Position *pos, bool of_columns, Crossings crossings)
{
    Tally open_lane = {0};
    open_lane[OPEN_LANE] = -1;
    memset(crossings[0], 0, sizeof crossings[0]);
    for (unsigned lines = 1; lines < LINE_SETS; lines++) {
        unsigned rest = lines & (lines - 1);
        for (int across = 0; across < 9; across++) {
            Tally *tally = &crossings[lines][across];
            if (rest) {
                Tally some = crossings[rest][across];
                Tally one = crossings[lines ^ rest][across];
                *tally = (some | (one & ~open_lane)) + (one & open_lane);
                continue;
            }
            Cell cell = of_columns ? cell_at(across, bits_first(lines))
                                   : cell_at(bits_first(lines), across);
            *tally = open_lane & (int8_t)cells_has(pos->open, cell);
            FOR_EACH_DIGIT (digit, pos->digits[cell])
                (*tally)[digit] = 1;
        }
    }
}

/* How many more links than cells it takes to cover each digit by rows alone or columns alone. */
static int excess_links(Tally rows, Tally columns)
{
    Tally fewer_rows = rows < columns;
    Tally fewest = (rows & fewer_rows) | (columns & ~fewer_rows);
    uint64_t first_eight;
    memcpy(&first_eight, &fewest, sizeof first_eight);
    /* The multiplication adds up all eight bytes in the top one. */
    return (int)(first_eight * 0x0101010101010101U >> 56) + fewest[8] - fewest[OPEN_LANE];
}

/* The sum of a line's tallies for each set of `count` lines, from the first of them. */
static void sum_subsets(const Tally *of_line, int count, Tally *sums)
{
    sums[0] = (Tally){0};
    for (unsigned lines = 1; lines < 1U << count; lines++)
        sums[lines] = sums[lines & (lines - 1)] + of_line[bits_first(lines)];
}

static inline __attribute__((always_inline)) void try_crossings(const Position *pos,
                                                                const Tallies *tallies,
                                                                unsigned rows, int row_count,
                                                                StepSink *sink)
{
    Tally low_columns[1 << 4], high_columns[1 << 5];
    sum_subsets(tallies->of_rows[rows], 4, low_columns);
    sum_subsets(tallies->of_rows[rows] + 4, 5, high_columns);
    int listed[MOST_LINES];
    unsigned left = rows;
    for (int i = 0; i < row_count; i++)
        listed[i] = bits_pop(&left);
    for (int set = 0; set < tallies->line_set_count; set++) {
        unsigned columns = tallies->line_sets[set];
        Tally rows_with = {0};
#pragma GCC unroll 5
        for (int i = 0; i < row_count; i++)
            rows_with += tallies->of_columns[columns][listed[i]];
        if (excess_links(rows_with, low_columns[columns % 16] + high_columns[columns / 16]) >
            MOST_SAVED_LINKS)
            continue;
        Houses lines = rows << FIRST_ROW | columns << FIRST_COLUMN;
        Cells cells =
            houses_cells(lines & ALL_ROWS) & houses_cells(lines & ALL_COLUMNS) & pos->open;
        if ((houses_meeting(cells) & ALL_LINES) == lines)
            try_set(pos, cells, NO_CELLS, ALL_HOUSES, sink);
    }
}

/* The set is the open cells where some rows cross some columns. */
Search find_msls(const Position *pos, Workspace *work, StepSink *sink)
{
    Tallies *tallies = work_alloc(work, sizeof *tallies);
    if (!tallies)
        return SEARCH_STOP;
    tally_crossings(pos, false, tallies->of_rows);
    tally_crossings(pos, true, tallies->of_columns);
    tallies->line_set_count = 0;
    for (unsigned lines = 0; lines < LINE_SETS; lines++)
        if (bits_count(lines) >= FEWEST_LINES && bits_count(lines) <= MOST_LINES)
            tallies->line_sets[tallies->line_set_count++] = (uint16_t)lines;
#pragma GCC unroll 3
    for (int count = FEWEST_LINES; count <= MOST_LINES; count++)
        for (unsigned rows = 1; rows < LINE_SETS; rows++)
            if (bits_count(rows) == count && work_spend(work, LINE_SETS))
                try_crossings(pos, tallies, rows, count, sink);
    return SEARCH_CONTINUE;
}
