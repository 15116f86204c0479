/* The search for fish of parallel lines covered by crossing lines: basic, finned and sashimi.
 * A target lies in a cover and in no base, so in a classic grid it sees a fin only through its box.
 * fish.h says why a fish holds. */
#include "techniques/fish/fish.h"
#include "techniques/shared/locks.h"

enum {
    CHUTE = 7, /* the first three lines, as bits */
    ALL_CHUTES = 0777,
    MOST_FIN_LINES = 2 /* a box has three crossing lines, and the target's is a cover */
};

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    bool finned;
    Digit digit;
    House first_base, first_cover;
    Members places[HOUSE_SIZE]; /* for each parallel line, the crossing lines at which it has the
                                   digit */
} LineSearch;

static unsigned spread_of(const LineSearch *search, unsigned lines)
{
    unsigned spread = 0;
    FOR_EACH_BIT (line, lines)
        spread |= search->places[line];
    return spread;
}

static void propose(const LineSearch *search, unsigned bases, unsigned covers)
{
    Fish fish = {search->digit, (Houses)bases << search->first_base,
                 (Houses)covers << search->first_cover};
    fish_submit(search->pos, search->sink, fish);
}

/* The fins lie in the box where three parallel lines, `band`, meet three others, `stack`. */
static void try_fin_box(const LineSearch *search, unsigned bases, unsigned band, unsigned stack)
{
    unsigned in_band = spread_of(search, bases & band);
    /* A crossing line can go uncovered only if all its places lie in the fin box. The target
     * must lie in that box too, on a cover and off the bases. */
    unsigned needed = spread_of(search, bases & ~band) | (in_band & ~stack);
    if (bits_count(needed) > search->size)
        return;
    unsigned optional = in_band & ~needed;
    FOR_EACH_SUBSET (fin_lines, optional) {
        unsigned covers = needed | (optional & ~fin_lines);
        if (bits_count(covers) == search->size &&
            (spread_of(search, band & ~bases) & stack & covers))
            propose(search, bases, covers);
    }
}

static void try_fins(const LineSearch *search, unsigned bases, unsigned spread)
{
    for (unsigned stack = CHUTE; stack < ALL_CHUTES; stack <<= 3) {
        if (bits_count(spread & ~stack) >= search->size)
            continue;
        for (unsigned band = CHUTE; band < ALL_CHUTES; band <<= 3)
            if (bases & band)
                try_fin_box(search, bases, band, stack);
    }
}

/* Under other rules a target may see a fin in any way, so every choice of covers is tried. */
static void try_any_fins(const LineSearch *search, unsigned bases, unsigned spread)
{
    FOR_EACH_SUBSET (covers, bits_count(spread) > search->size ? spread : 0)
        if (bits_count(covers) == search->size)
            propose(search, bases, covers);
}

static void search_lines(const LineSearch *search)
{
    int most_covers = search->size + (search->finned ? MOST_FIN_LINES : 0);
    for (LockWalk lock = walk_locks(search->places, search->size, most_covers);
         walk_next_lock(&lock);) {
        if (search->finned)
            (grid_is_classic(search->pos) ? try_fins : try_any_fins)(search, lock.bases,
                                                                     lock.covers);
        else if (bits_count(lock.covers) == search->size && lock_losers(&lock))
            propose(search, lock.bases, lock.covers);
    }
}

Search find_line_fish(const Position *pos, Workspace *work, StepSink *sink)
{
    int size = sink_most_truths(sink);
    bool finned = sink->technique != basic_fish(size);
    FOR_EACH_DIGIT (digit, sink_changed_digits(sink)) {
        if (work->halted || grid_size(pos) - cells_count(pos->placed.with[digit]) <= size)
            continue;
        LineSearch rows = {pos, sink, size, finned, digit, FIRST_ROW, FIRST_COLUMN, {0}};
        LineSearch columns = {pos, sink, size, finned, digit, FIRST_COLUMN, FIRST_ROW, {0}};
        FOR_EACH_CELL (cell, cells_with(pos, digit)) {
            rows.places[cell_row(cell)] |= 1U << cell_column(cell);
            columns.places[cell_column(cell)] |= 1U << cell_row(cell);
        }
        search_lines(&rows);
        search_lines(&columns);
    }
    return SEARCH_CONTINUE;
}
