/* Unique Loop and BUG Lite. Give some open cells a pair of digits each, so that a digit occurs
 * twice in a house or not at all. If a solution kept to the pairs, every cell could switch to its
 * other digit, and each house would hold the same digits as before. */
#include "techniques/uniqueness/deadly.h"

enum {
    FEWEST_CELLS = 6,
    MOST_LOOP_CELLS = 14,
    MOST_LITE_CELLS = 12,
    MOST_GUARDED_IN_A_HOUSE = 3
};

/* A pattern on its way to being closed. */
typedef struct {
    Deadly deadly;
    Cells cells, guarded;
    Houses odd[DIGIT_COUNT];   /* where a digit occurs once */
    Cells barred[DIGIT_COUNT]; /* the houses where it occurs twice */
} Growth;

typedef struct {
    DeadlyEngine engine;
    Digits pair; /* of a loop; 0 if each cell may have its own */
    int most_cells;
    Candidates usable;
} Grower;

static bool stays_useful(const Position *pos, const Growth *growth)
{
    if (cells_count(growth->guarded) <= MOST_GUARDED_IN_A_HOUSE && houses_holding(growth->guarded))
        return true;
    Candidates rivals = rivals_of_all(&growth->deadly.guardians);
    return candidates_meet(&rivals, &pos->candidates);
}

/* False if the guardians can no longer lead anywhere. */
static bool add_cell(const Position *pos, Growth *growth, Cell cell, Digits pair)
{
    growth->cells |= cell_bit(cell);
    FOR_EACH_DIGIT (digit, pair) {
        growth->deadly.digits.with[digit] |= cell_bit(cell);
        growth->barred[digit] |= houses_cells(growth->odd[digit] & houses_of(cell));
        growth->odd[digit] ^= houses_of(cell);
    }
    Digits guardians = pos->digits[cell] & ~pair;
    if (!guardians)
        return true;
    growth->guarded |= cell_bit(cell);
    FOR_EACH_DIGIT (digit, guardians)
        growth->deadly.guardians.with[digit] |= cell_bit(cell);
    return stays_useful(pos, growth);
}

/* Whether two digits can alternate along the loop. If not, it cannot be filled even once. */
static bool alternates(Cells cells)
{
    Cells even = cell_bit(cells_first(cells)), odd = NO_CELLS;
    while (!cells_equal(even | odd, cells)) {
        odd = cells & cells_seeing_any(even);
        even |= cells & cells_seeing_any(odd);
    }
    return !cells_meet(even, cells_seeing_any(even)) && !cells_meet(odd, cells_seeing_any(odd));
}

/* Of the digits that occur once in a house, the one with the fewest cells for its second place.
 * NO_DIGIT if the pattern is closed. */
static Digit tightest_gap(const Grower *grower, const Growth *growth, Cells *choices)
{
    Digit tightest = NO_DIGIT;
    int fewest = CELL_COUNT;
    for (Digit digit = 0; digit < DIGIT_COUNT && fewest; digit++) {
        Cells free = grower->usable.with[digit] & ~growth->barred[digit] & ~growth->cells;
        FOR_EACH_HOUSE (house, growth->odd[digit]) {
            int count = cells_count(free & house_cells(house));
            if (count < fewest) {
                fewest = count;
                tightest = digit;
                *choices = free & house_cells(house);
            }
        }
    }
    return tightest;
}

/* A cell closes at most two gaps among the rows, and likewise among the columns and the boxes. */
static bool can_close(const Grower *grower, const Growth *growth)
{
    int rows = 0, columns = 0, boxes = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        rows += bits_count(growth->odd[digit] & ALL_ROWS);
        columns += bits_count(growth->odd[digit] & ALL_COLUMNS);
        boxes += bits_count(growth->odd[digit] & ALL_BOXES);
    }
    int room = 2 * (grower->most_cells - cells_count(growth->cells));
    return rows <= room && columns <= room && boxes <= room;
}

static void grow(Grower *grower, const Growth *growth)
{
    const Position *pos = grower->engine.pos;
    if (!work_spend(grower->engine.sink->work, 1))
        return;
    Cells choices = NO_CELLS;
    Digit digit = tightest_gap(grower, growth, &choices);
    if (digit == NO_DIGIT) {
        if (cells_count(growth->cells) >= FEWEST_CELLS &&
            (!grower->pair || alternates(growth->cells)))
            deadly_conclude(&grower->engine, &growth->deadly);
        return;
    }
    FOR_EACH_CELL (cell, can_close(grower, growth) ? choices : NO_CELLS) {
        FOR_EACH_DIGIT (other,
                        (grower->pair ? grower->pair : pos->digits[cell]) & ~digit_bit(digit)) {
            if (cells_has(growth->barred[other], cell))
                continue;
            Growth larger = *growth;
            if (add_cell(pos, &larger, cell, digit_bit(digit) | digit_bit(other)))
                grow(grower, &larger);
        }
    }
}

/* Each pattern is grown from the first of its cells that hold just their pair. */
Search find_paired_pattern(const Position *pos, Workspace *work, StepSink *sink)
{
    bool loop = sink->technique == TECHNIQUE_UNIQUE_LOOP;
    NamedForm type_1 = loop ? VARIANT_UNIQUE_LOOP_TYPE_1 : VARIANT_BUG_LITE_TYPE_1;
    Grower grower = {.engine = {pos, sink, four_types(type_1)},
                     .most_cells = loop ? MOST_LOOP_CELLS : MOST_LITE_CELLS};
    Cells done = NO_CELLS;
    FOR_EACH_CELL (start, pos->bivalue) {
        if (loop) {
            grower.pair = pos->digits[start];
            Cells earlier_starts = done & cells_with_all(pos, grower.pair);
            grower.usable = candidates_of(grower.pair, deadly_cells_for_pair(pos, grower.pair) &
                                                           ~earlier_starts);
        } else {
            grower.usable = candidates_in(pos, ALL_DIGITS, ~done);
        }
        Growth growth = {0};
        add_cell(pos, &growth, start, pos->digits[start]);
        grow(&grower, &growth);
        done |= cell_bit(start);
    }
    return SEARCH_CONTINUE;
}
