/* Extended Rectangle and Reverse BUG Lite. Cut two parallel lines at the same n positions. If those
 * cells held only n digits, both lines would have the same digits there, and so also at their other
 * positions. Whichever of the two parts has no given could then be swapped between the lines. The
 * boxes allow that if the lines share a band or stack, or if each gives up just one whole segment.
 */
#include "techniques/uniqueness/deadly.h"

enum {
    FEWEST_POSITIONS = 3,
    MOST_POSITIONS = 7,
    MOST_REVERSE_OPEN = 2,
    MOST_GUARDED_IN_A_HOUSE = 3
};

typedef struct {
    DeadlyEngine *engine;
    House lines[2];
    Digits options[2][HOUSE_SIZE];
    unsigned givens; /* the positions at which either line has one */

    /* The cut in hand. */
    Cells cells;
    int size;
} LinePair;

static LinePair line_pair(DeadlyEngine *engine, House first, House second)
{
    const Position *pos = engine->pos;
    LinePair pair = {.engine = engine, .lines = {first, second}};
    for (int side = 0; side < 2; side++) {
        for (int position = 0; position < HOUSE_SIZE; position++) {
            Cell cell = house_cell(pair.lines[side], position);
            pair.options[side][position] = options_at(pos, cell);
            pair.givens |= (unsigned)cells_has(pos->givens, cell) << position;
        }
    }
    return pair;
}

/* No rule applies to guardians of several digits unless they share a house. */
static bool stays_useful(Cells guarded, Digits extras)
{
    return bits_count(extras) <= 1 ||
           (cells_count(guarded) <= MOST_GUARDED_IN_A_HOUSE && houses_holding(guarded));
}

static void conclude(const LinePair *pair, Digits digits)
{
    const Position *pos = pair->engine->pos;
    if (!cells_within(pair->cells & pos->open, cells_with_any(pos, digits)))
        return;
    Deadly deadly = deadly_of(pos, pair->cells, digits);
    deadly_conclude(pair->engine, &deadly);
}

/* Makes guardians of some of the `spare` digits, until as many digits are left as positions. */
static void drop_digits(const LinePair *pair, Digits digits, Digits spare, Digits extras,
                        Cells guarded)
{
    if (bits_count(digits) == pair->size) {
        conclude(pair, digits);
        return;
    }
    FOR_EACH_DIGIT (digit, spare) {
        spare &= ~digit_bit(digit);
        Cells more = guarded | (pair->cells & cells_with(pair->engine->pos, digit));
        if (stays_useful(more, extras | digit_bit(digit)))
            drop_digits(pair, digits & ~digit_bit(digit), spare, extras | digit_bit(digit), more);
    }
}

/* The pattern's digits must be possible on both sides, and include all that are solved. */
static void search_cut(LinePair *pair, unsigned positions, int most_open)
{
    const Position *pos = pair->engine->pos;
    Digits sides[2] = {0};
    FOR_EACH_BIT (position, positions) {
        sides[0] |= pair->options[0][position];
        sides[1] |= pair->options[1][position];
    }
    Digits shared = sides[0] & sides[1], extras = sides[0] ^ sides[1];
    pair->size = bits_count(positions);
    if (pair->size > MOST_POSITIONS || bits_count(shared) < pair->size)
        return;

    pair->cells =
        house_members(pair->lines[0], positions) | house_members(pair->lines[1], positions);
    Digits solved = candidates_digits(&pos->placed, pair->cells);
    Cells guarded = pair->cells & cells_with_any(pos, extras);
    if ((solved & extras) || cells_count(pair->cells & pos->open) > most_open ||
        !stays_useful(guarded, extras))
        return;
    drop_digits(pair, shared, shared & ~solved, extras, guarded);
}

static unsigned free_positions(const LinePair *pair)
{
    return ~pair->givens & ALL_MEMBERS;
}

static void search_extended(LinePair *pair)
{
    enum {
        SEGMENT = 07
    };
    bool one_chute = pair->lines[0] / 3 == pair->lines[1] / 3;
    FOR_EACH_SUBSET (positions, one_chute ? free_positions(pair) : 0)
        if (bits_count(positions) >= FEWEST_POSITIONS)
            search_cut(pair, positions, CELL_COUNT);
    for (int shift = 0; shift < HOUSE_SIZE && !one_chute; shift += 3)
        if (!(pair->givens & SEGMENT << shift))
            search_cut(pair, SEGMENT << shift, CELL_COUNT);
}

Search find_extended_rectangle(const Position *pos, Workspace *work, StepSink *sink)
{
    DeadlyEngine engine = {
        .pos = pos, .sink = sink, .variants = four_types(VARIANT_EXTENDED_RECTANGLE_TYPE_1)};
    FOR_EACH_HOUSE (first, ALL_LINES) {
        for (House second = first + 1; second % HOUSE_SIZE; second++) {
            LinePair pair = line_pair(&engine, first, second);
            search_extended(&pair);
        }
    }
    return SEARCH_CONTINUE;
}

/* Here the cut holds every given, and it is the part left out that could be swapped. */
Search find_reverse_bug_lite(const Position *pos, Workspace *work, StepSink *sink)
{
    DeadlyEngine engine = {.pos = pos, .sink = sink};
    FOR_EACH_HOUSE (first, ALL_LINES) {
        for (House second = first + 1; second % 3; second++) {
            LinePair pair = line_pair(&engine, first, second);
            unsigned free = free_positions(&pair);
            FOR_EACH_SUBSET (left_out, free)
                search_cut(&pair, pair.givens | (free & ~left_out), MOST_REVERSE_OPEN);
        }
    }
    return SEARCH_CONTINUE;
}
