/* The search for fish of parallel lines covered by crossing lines: basic, finned and sashimi.
 * A target lies in a cover and in no base, so it can see a fin only through its box. fish.h says
 * why a fish holds. */
#include "techniques/fish/fish.h"

enum {
    CHUTE = 7,         /* the first three lines, as bits */
    MOST_FIN_LINES = 2 /* a box has three crossing lines, and the target's is a cover */
};

typedef struct {
    const Position *pos;
    StepSink *sink;
    int size;
    bool finned;
    Digit digit;
    House first_base, first_cover;
    unsigned places[9]; /* for each parallel line, the crossing lines at which it has the digit */
} LineSearch;

static unsigned spread_of(const LineSearch *search, unsigned lines)
{
    unsigned spread = 0;
    FOR_EACH_BIT (line, lines)
        spread |= search->places[line];
    return spread;
}

static Search propose(const LineSearch *search, unsigned bases, unsigned covers)
{
    Fish fish = {search->digit, bases << search->first_base, covers << search->first_cover};
    return fish_submit(search->pos, search->sink, fish);
}

/* The fins lie in the box where three parallel lines, `band`, meet three others, `stack`. */
static Search try_fin_box(const LineSearch *search, unsigned bases, unsigned band, unsigned stack)
{
    unsigned in_band = spread_of(search, bases & band);
    unsigned needed = spread_of(search, bases & ~band) | (in_band & ~stack);
    if (bits_count(needed) > search->size)
        return SEARCH_CONTINUE;
    unsigned optional = in_band & ~needed;
    FOR_EACH_SUBSET (fin_lines, optional) {
        unsigned covers = needed | (optional & ~fin_lines);
        if (bits_count(covers) == search->size &&
            (spread_of(search, band & ~bases) & stack & covers) &&
            propose(search, bases, covers) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search try_bases(const LineSearch *search, unsigned bases, unsigned spread)
{
    if (!search->finned) {
        bool removes =
            bits_count(spread) == search->size && (spread_of(search, ALL_DIGITS & ~bases) & spread);
        return removes ? propose(search, bases, spread) : SEARCH_CONTINUE;
    }
    for (unsigned stack = CHUTE; stack < ALL_DIGITS; stack <<= 3) {
        if (bits_count(spread & ~stack) >= search->size)
            continue;
        for (unsigned band = CHUTE; band < ALL_DIGITS; band <<= 3)
            if ((bases & band) && try_fin_box(search, bases, band, stack) == SEARCH_STOP)
                return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search add_base(const LineSearch *search, unsigned bases, unsigned spread,
                       unsigned available)
{
    if (bits_count(bases) == search->size)
        return try_bases(search, bases, spread);
    int widest = search->size + (search->finned ? MOST_FIN_LINES : 0);
    for (int line; (line = bits_pop(&available)) >= 0;) {
        unsigned grown = spread | search->places[line];
        if (bits_count(grown) <= widest &&
            add_base(search, bases | 1U << line, grown, available) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

static Search find_line_fish(const Position *pos, StepSink *sink, int size, bool finned)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        if (9 - cells_count(pos->placed.with[digit]) <= size)
            continue;
        LineSearch rows = {pos, sink, size, finned, digit, FIRST_ROW, FIRST_COLUMN, {0}};
        LineSearch columns = {pos, sink, size, finned, digit, FIRST_COLUMN, FIRST_ROW, {0}};
        FOR_EACH_CELL (cell, cells_with(pos, digit)) {
            rows.places[cell_row(cell)] |= 1U << cell_column(cell);
            columns.places[cell_column(cell)] |= 1U << cell_row(cell);
        }
        if (add_base(&rows, 0, 0, spread_of(&columns, ALL_DIGITS)) == SEARCH_STOP ||
            add_base(&columns, 0, 0, spread_of(&rows, ALL_DIGITS)) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_x_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 2, false);
}

Search find_swordfish(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 3, false);
}

Search find_jellyfish(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 4, false);
}

Search find_squirmbag(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 5, false);
}

/* These three also serve the sashimi fish of their size. */
Search find_finned_x_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 2, true);
}

Search find_finned_swordfish(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 3, true);
}

Search find_finned_jellyfish(const Position *pos, Workspace *work, StepSink *sink)
{
    return find_line_fish(pos, sink, 4, true);
}
