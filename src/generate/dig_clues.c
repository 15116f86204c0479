#include "generate/dig_clues.h"

#include "support/vector.h"

_Static_assert(VECTOR_WIDTH == OTHER_DIGITS, "a lane for each digit that one may be swapped with");

enum {
    EVERY_THIRD = 0111
};

/* What a cell's number would give only by division. */
typedef struct {
    uint8_t row, column, box; /* as houses */
    uint8_t in_row, in_box;   /* its places there */
    uint8_t band, stack;
} Place;

#define PLACE(r, c)                                                                                \
    {                                                                                              \
        r, FIRST_COLUMN + (c), FIRST_BOX + (r) / 3 * 3 + (c) / 3, c, (r) % 3 * 3 + (c) % 3,        \
            (r) / 3, (c) / 3                                                                       \
    }
#define ROW_OF_PLACES(r)                                                                           \
    PLACE(r, 0), PLACE(r, 1), PLACE(r, 2), PLACE(r, 3), PLACE(r, 4), PLACE(r, 5), PLACE(r, 6),     \
        PLACE(r, 7), PLACE(r, 8)

static const Place place_table[CELL_COUNT] = {ROW_OF_PLACES(0), ROW_OF_PLACES(1), ROW_OF_PLACES(2),
                                              ROW_OF_PLACES(3), ROW_OF_PLACES(4), ROW_OF_PLACES(5),
                                              ROW_OF_PLACES(6), ROW_OF_PLACES(7), ROW_OF_PLACES(8)};

static void set_rows(RowsByDigit *set, Digit digit, unsigned rows)
{
    set->rows[digit + DIGIT_COUNT] = set->rows[digit] = (uint16_t)rows;
}

static Vector rows_of_others(const RowsByDigit *set, Digit digit)
{
    return vector_load(&set->rows[digit + 1]);
}

/* A digit that is replaced must in turn replace the other digit in its column and in its box, which
 * draws in those two rows. Warshall's closure follows that to the end, for all the others at once.
 */
static void find_swaps(Clues *clues, Digit digit, const uint8_t cells[9],
                       const RowsByDigit houses[HOUSE_COUNT])
{
    Vector reach[9];
    UNROLLED
    for (int row = 0; row < 9; row++)
        reach[row] = rows_of_others(&houses[place_table[cells[row]].column], digit) |
                     rows_of_others(&houses[place_table[cells[row]].box], digit);
    UNROLLED
    for (int via = 0; via < 9; via++) {
        UNROLLED
        for (int row = 0; row < 9; row++)
            if (row != via)
                reach[row] |= reach[via] & ~vector_is_zero(reach[row] & vector_of(1U << via));
    }
    memcpy(clues->swaps[digit], reach, sizeof reach);
}

/* Round its band or stack. */
static unsigned next_line(unsigned line)
{
    static const uint8_t next[LINE_COUNT] = {1,  2,  0, 4,  5,  3,  7,  8,  6,
                                             10, 11, 9, 13, 14, 12, 16, 17, 15};
    return next[line];
}

/* A digit that comes into a line must leave it at its old place, where another comes in, and so on
 * round a cycle. Each pass doubles the steps that every place has followed. */
static void find_trades(const uint8_t place_of_digit[16], const uint8_t next_digits[16],
                        uint16_t trades[16])
{
    _Alignas(Bytes) uint8_t step[16], low[16] = {1, 2, 4, 8, 16, 32, 64, 128}, high[16] = {[8] = 1};
    bytes_store(step, bytes_look_up(place_of_digit, bytes_load(next_digits)));
    UNROLLED
    for (int followed = 1; followed < 9; followed *= 2) {
        Bytes ahead = bytes_load(step);
        bytes_store(low, bytes_load(low) | bytes_look_up(low, ahead));
        bytes_store(high, bytes_load(high) | bytes_look_up(high, ahead));
        bytes_store(step, bytes_look_up(step, ahead));
    }
    UNROLLED
    for (int at = 0; at < 16; at += VECTOR_WIDTH)
        vector_store(trades + at, vector_load_chars((char *)low + at) |
                                      vector_load_chars((char *)high + at) << 8);
}

static void find_all_trades(Clues *clues, const int8_t solution[CELL_COUNT])
{
    uint8_t digits[LINE_COUNT][16] = {0}, places[LINE_COUNT][16] = {0};
    for (int row = 0; row < 9; row++) {
        UNROLLED
        for (int column = 0; column < 9; column++) {
            uint8_t digit = (uint8_t)solution[cell_at(row, column)];
            digits[row][column] = digits[FIRST_COLUMN + column][row] = digit;
            places[row][digit] = (uint8_t)column;
            places[FIRST_COLUMN + column][digit] = (uint8_t)row;
        }
    }
    for (House line = 0; line < LINE_COUNT; line++) {
        find_trades(places[line], digits[next_line(line)], clues->trades[line]);
    }
}

void clues_fill(Clues *clues, const int8_t solution[CELL_COUNT])
{
    RowsByDigit houses[HOUSE_COUNT]; /* the row in which a column or a box has each digit */
    uint8_t cells[DIGIT_COUNT][9];   /* by row */
    for (int row = 0; row < 9; row++) {
        RowsByDigit *boxes = &houses[FIRST_BOX + row / 3 * 3];
        UNROLLED
        for (int column = 0; column < 9; column++) {
            Cell cell = cell_at(row, column);
            Digit digit = (uint8_t)solution[cell];
            cells[digit][row] = (uint8_t)cell;
            set_rows(&houses[FIRST_COLUMN + column], digit, 1U << row);
            set_rows(&boxes[column / 3], digit, 1U << row);
            clues->solved.cells[cell] = digit_bit(digit);
        }
    }
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        find_swaps(clues, digit, cells[digit], houses);
        clues->houses_with[digit] = ALL_HOUSES;
    }

    find_all_trades(clues, solution);

    clues->node = clues->solved;
    clues->cells = ALL_CELLS;
    for (House house = 0; house < HOUSE_COUNT; house++)
        clues->in_house[house] = clues->clue_places[house] = ALL_DIGITS;
    for (int i = 0; i < COUNT_OF(clues->clue_rows.rows); i++)
        clues->clue_rows.rows[i] = ALL_ROWS;
}

ALWAYS_INLINE void toggle(Clues *clues, Cell cell, Place place, Digit digit)
{
    Digits bit = digit_bit(digit);
    clues->cells ^= cell_bit(cell);
    clues->node.cells[cell] ^= ALL_DIGITS ^ bit;
    clues->in_house[place.row] ^= bit;
    clues->in_house[place.column] ^= bit;
    clues->in_house[place.box] ^= bit;
    clues->clue_places[place.row] ^= 1U << place.in_row;
    clues->clue_places[place.column] ^= 1U << place.row;
    clues->clue_places[place.box] ^= 1U << place.in_box;
    clues->houses_with[digit] ^= houses_of(cell);
    set_rows(&clues->clue_rows, digit, clues->clue_rows.rows[digit] ^ 1U << place.row);
}

void clues_toggle(Clues *clues, Cell cell)
{
    toggle(clues, cell, place_table[cell], bits_first(clues->solved.cells[cell]));
}

static bool has_all_nine(unsigned bits)
{
    return !(~bits & ALL_DIGITS);
}

/* Whether a clue's cell would be a naked or hidden single without it. */
ALWAYS_INLINE bool is_single(const Clues *clues, Cell cell, Place place, Digit digit)
{
    static const uint16_t thirds[8] = {0, 07, 070, 077, 0700, 0707, 0770, 0777};
    Digits seen_digits =
        clues->in_house[place.row] | clues->in_house[place.column] | clues->in_house[place.box];
    Houses taken = clues->houses_with[digit] ^ houses_of(cell);
    unsigned band = place.band, stack = place.stack;
    unsigned boxes = taken >> FIRST_BOX, columns = taken >> FIRST_COLUMN;
    unsigned barred_in_row =
        clues->clue_places[place.row] | columns | thirds[boxes >> 3 * band & 7];
    unsigned in_stack = boxes >> stack & EVERY_THIRD;
    unsigned barred_in_column = clues->clue_places[place.column] | taken | in_stack * 7;
    unsigned barred_in_box = clues->clue_places[place.box] | thirds[taken >> 3 * band & 7] |
                             (columns >> 3 * stack & 7) * EVERY_THIRD;

    /* One outcome to foresee, rather than four. */
    int ways = has_all_nine(seen_digits) + has_all_nine(barred_in_row) +
               has_all_nine(barred_in_column) + has_all_nine(barred_in_box);
    return ways > 0;
}

/* With how many of the other two of its band or stack a line can trade at this place. */
ALWAYS_INLINE int free_trades(const Clues *clues, unsigned line, unsigned place)
{
    unsigned next = next_line(line), previous = next_line(next);
    const uint16_t *fixed = clues->clue_places;
    unsigned others = fixed[line] ^ 1U << place;
    return !(clues->trades[line][place] & (others | fixed[next])) +
           !(clues->trades[previous][place] & (others | fixed[previous]));
}

/* Whether two digits or two lines can trade among the blanks and this clue's cell, which gives a
 * second solution. */
ALWAYS_INLINE bool allows_swap(const Clues *clues, Place place, Digit digit)
{
    uint16_t own_rows = (uint16_t)(clues->clue_rows.rows[digit] ^ 1U << place.row);
    Vector fixed_rows = rows_of_others(&clues->clue_rows, digit) | own_rows;
    Vector swapped_rows = vector_load(clues->swaps[digit][place.row]);
    unsigned ways = vector_bits(vector_is_zero(swapped_rows & fixed_rows)) +
                    free_trades(clues, place.row, place.in_row) +
                    free_trades(clues, place.column, place.row);
    return ways > 0;
}

ClueWorth clues_take_out_if_spare(Clues *clues, Cell cell)
{
    Place place = place_table[cell];
    Digit digit = bits_first(clues->solved.cells[cell]);
    if (!is_single(clues, cell, place, digit))
        return allows_swap(clues, place, digit) ? CLUE_NEEDED : CLUE_IN_DOUBT;
    toggle(clues, cell, place, digit);
    return CLUE_SPARE;
}
