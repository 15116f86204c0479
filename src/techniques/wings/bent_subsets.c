/* XY- to UVWXYZ-Wing. Take n cells of two crossing houses, with n digits between them. A digit is
 * restricted if its cells among them all see each other, so that it fills at most one. If every
 * digit but z is restricted, the others cannot fill all n cells, so z is in one of them and leaves
 * every cell that sees all its places there. If z is restricted too, that holds for each digit. */
#include "techniques/finder.h"

typedef struct {
    Cells pivot;      /* in both houses */
    Cells pincers[2]; /* the rest, house by house */
    House houses[2];
} Wing;

static Search submit_wing(const Position *pos, StepSink *sink, const Wing *wing, Digits removable)
{
    Cells cells = wing->pivot | wing->pincers[0] | wing->pincers[1];
    Step *step = step_begin(sink);
    FOR_EACH_DIGIT (digit, removable)
        step_eliminate(step, digit, cells_seeing_all(pos, cells & cells_with(pos, digit)));
    step_add_cell_truths(step, cells);
    step_write_cells(step, ROLE_PIVOT, wing->pivot);
    for (int side = 0; side < 2; side++) {
        witness_begin(&step->witness, ROLE_PINCER, side);
        witness_add_cells(&step->witness, wing->pincers[side]);
        if (wing->houses[side] != NO_HOUSE)
            witness_add(&step->witness, ITEM_HOUSE, wing->houses[side]);
    }
    return step_submit(sink, step);
}

static bool removes(const Position *pos, Cells cells, Digit digit)
{
    return cells_meet(cells_with(pos, digit),
                      cells_seeing_all(pos, cells & cells_with(pos, digit)));
}

/* NO_HOUSE for cells that see each other only through a clue. */
static House house_joining(const Position *pos, Cell a, Cell b)
{
    Houses shared = houses_of(pos, a) & houses_of(pos, b);
    return shared ? bits_first(shared) : NO_HOUSE;
}

/* With three cells the shape is fixed: pincers {x,z} and {y,z}, and a pivot {x,y} or {x,y,z}. */
Search find_three_cell_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    int pivot_size = sink->technique == TECHNIQUE_XY_WING ? 2 : 3;
    FOR_EACH_CELL (pivot, pos->open) {
        Digits digits = pos->digits[pivot];
        if (bits_count(digits) != pivot_size)
            continue;
        FOR_EACH_CELL_PAIR (a, b, pos->bivalue & peers_of(pos, pivot)) {
            Digits common = pos->digits[a] & pos->digits[b];
            Digits needed = (pos->digits[a] ^ pos->digits[b]) | (pivot_size == 3 ? common : 0);
            if (needed != digits || bits_count(common) != 1 ||
                !removes(pos, cell_bit(pivot) | cell_bit(a) | cell_bit(b), bits_first(common)))
                continue;
            Wing wing = {cell_bit(pivot),
                         {cell_bit(a), cell_bit(b)},
                         {house_joining(pos, pivot, a), house_joining(pos, pivot, b)}};
            if (submit_wing(pos, sink, &wing, common) == SEARCH_STOP)
                return SEARCH_STOP;
        }
    }
    return SEARCH_CONTINUE;
}

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    House houses[2];
    Cells changed;
} WingSearch;

typedef struct {
    Cells cells;
    int count;
    Digits digits, unrestricted;
} Bend;

static void try_bend(const WingSearch *search, const Bend *bend)
{
    Digits removable = 0;
    FOR_EACH_DIGIT (digit, bend->unrestricted ? bend->unrestricted : bend->digits)
        if (removes(search->pos, bend->cells, digit))
            removable |= digit_bit(digit);
    if (!removable || bits_count(bend->digits) != search->size ||
        houses_holding(search->pos, bend->cells))
        return;
    Cells first = bend->cells & house_cells(search->pos, search->houses[0]);
    Cells second = bend->cells & house_cells(search->pos, search->houses[1]);
    Wing wing = {
        first & second, {first & ~second, second & ~first}, {search->houses[0], search->houses[1]}};
    submit_wing(search->pos, search->sink, &wing, removable);
}

/* The cells of `available` that add no more digits than there is room for. */
static Cells still_fitting(const WingSearch *search, const Bend *bend, Cells available)
{
    Cells fitting = NO_CELLS;
    FOR_EACH_CELL (cell, available)
        if (bits_count(bend->digits | search->pos->digits[cell]) <= search->size)
            fitting |= cell_bit(cell);
    return fitting;
}

/* A digit in two cells that do not see each other stays unrestricted as the set grows, so a second
 * such digit, or one that has nothing to remove, ends the branch. */
static void add_cell(const WingSearch *search, const Bend *bend, Cells choices, Cells available)
{
    const Position *pos = search->pos;
    FOR_EACH_CELL (cell, choices) {
        if (bend->count + cells_count(available) < search->size ||
            !cells_meet(bend->cells | available, search->changed))
            break;
        available &= ~cell_bit(cell);
        Bend grown = {bend->cells | cell_bit(cell), bend->count + 1,
                      bend->digits | pos->digits[cell], bend->unrestricted};
        FOR_EACH_CELL (unseen, bend->cells & ~peers_of(pos, cell))
            grown.unrestricted |= pos->digits[unseen] & pos->digits[cell];
        if (bits_count(grown.unrestricted) > 1 ||
            (grown.unrestricted && !removes(pos, grown.cells, bits_first(grown.unrestricted))))
            continue;
        if (grown.count == search->size) {
            try_bend(search, &grown);
        } else {
            Cells fitting = still_fitting(search, &grown, available);
            add_cell(search, &grown, fitting, fitting);
        }
    }
}

Search find_bent_subset(const Position *pos, Workspace *work, StepSink *sink)
{
    int size = sink_most_truths(sink);
    Cells changed = sink_changed_cells(sink);
    Cells usable = NO_CELLS;
    FOR_EACH_CELL (cell, pos->open)
        if (bits_count(pos->digits[cell]) >= 2 && bits_count(pos->digits[cell]) <= size)
            usable |= cell_bit(cell);

    /* A line with a box comes first, being easier to see than a row with a column. */
    for (House second = HOUSE_COUNT - 1; second >= FIRST_COLUMN && !work->halted; second--) {
        Houses crossing = house_is_box(second) ? ALL_LINES : ALL_ROWS;
        FOR_EACH_HOUSE (first, grid_has_house(pos, second) ? crossing & all_houses(pos) : 0) {
            WingSearch search = {pos, sink, size, {first, second}, changed};
            Cells pivots = usable & house_cells(pos, first) & house_cells(pos, second);
            Cells cells = usable & (house_cells(pos, first) | house_cells(pos, second));
            add_cell(&search, &(Bend){0}, pivots, cells);
        }
    }
    return SEARCH_CONTINUE;
}
