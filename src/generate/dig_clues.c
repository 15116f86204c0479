#include "generate/dig_clues.h"

#include "search/vector.h"

_Static_assert(VECTOR_WIDTH == OTHER_DIGITS, "a lane for each digit that one may be swapped with");

enum {
    EVERY_THIRD = 0111
};

/* A cell's houses without a division. */
typedef struct {
    unsigned row, column, box;
} Place;

static Place place_of(Cell cell)
{
    Houses rows_on = houses_of(cell), columns_on = rows_on & (rows_on - 1);
    return (Place){bits_first(rows_on), bits_first(columns_on),
                   bits_first(columns_on & (columns_on - 1))};
}

static unsigned place_in_box(Place place)
{
    return place.row % 3 * 3 + place.column % 3;
}

static void toggle_row(RowsByDigit *set, Digit digit, unsigned row)
{
    set->rows[digit + DIGIT_COUNT] = set->rows[digit] ^= 1U << row;
}

static Vector rows_of_others(const RowsByDigit *set, Digit digit)
{
    return vector_load(&set->rows[digit + 1]);
}

/* A digit that is replaced must in turn replace the other digit in its column and in its box, which
 * draws in those two rows. Warshall's closure follows that to the end, for all the others at once.
 */
static void find_swaps(Clues *clues, Digit digit, const Place places[9],
                       const RowsByDigit houses[HOUSE_COUNT])
{
    Vector reach[9];
    UNROLLED
    for (int row = 0; row < 9; row++)
        reach[row] = rows_of_others(&houses[places[row].column], digit) |
                     rows_of_others(&houses[places[row].box], digit);
    UNROLLED
    for (int via = 0; via < 9; via++) {
        UNROLLED
        for (int row = 0; row < 9; row++)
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
    for (int place = 0; place < 16; place++)
        trades[place] = (uint16_t)(low[place] | high[place] << 8);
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
    RowsByDigit houses[HOUSE_COUNT] = {0}; /* the row in which a house has each digit */
    Place places[DIGIT_COUNT][9];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digit digit = (uint8_t)solution[cell];
        Place place = place_of(cell);
        places[digit][place.row] = place;
        toggle_row(&houses[place.column], digit, place.row);
        toggle_row(&houses[place.box], digit, place.row);
        clues->solved.cells[cell] = digit_bit(digit);
    }
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        find_swaps(clues, digit, places[digit], houses);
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

void clues_toggle(Clues *clues, Cell cell)
{
    Digits bit = clues->solved.cells[cell];
    Place place = place_of(cell);
    clues->cells ^= cell_bit(cell);
    clues->node.cells[cell] ^= ALL_DIGITS ^ bit;
    clues->in_house[place.row] ^= bit;
    clues->in_house[place.column] ^= bit;
    clues->in_house[place.box] ^= bit;
    clues->clue_places[place.row] ^= 1U << (place.column - FIRST_COLUMN);
    clues->clue_places[place.column] ^= 1U << place.row;
    clues->clue_places[place.box] ^= 1U << place_in_box(place);
    clues->houses_with[bits_first(bit)] ^= houses_of(cell);
    toggle_row(&clues->clue_rows, bits_first(bit), place.row);
}

/* Of a house's nine places. The blank's own is never barred. */
static bool leaves_one(unsigned barred)
{
    return !bits_several(~barred & ALL_DIGITS);
}

bool clues_force(const Clues *clues, Cell blank)
{
    Digits bit = clues->solved.cells[blank];
    Place place = place_of(blank);
    static const uint16_t thirds[8] = {0, 07, 070, 077, 0700, 0707, 0770, 0777};
    Digits seen_digits =
        clues->in_house[place.row] | clues->in_house[place.column] | clues->in_house[place.box];
    Houses taken = clues->houses_with[bits_first(bit)];
    unsigned band = place.row / 3, stack = (place.column - FIRST_COLUMN) / 3;
    unsigned boxes = taken >> FIRST_BOX, columns = taken >> FIRST_COLUMN;
    unsigned barred_in_row =
        clues->clue_places[place.row] | columns | thirds[boxes >> 3 * band & 7];
    unsigned in_stack = boxes >> stack & EVERY_THIRD;
    unsigned barred_in_column = clues->clue_places[place.column] | taken | in_stack * 7;
    unsigned barred_in_box = clues->clue_places[place.box] | thirds[taken >> 3 * band & 7] |
                             (columns >> 3 * stack & 7) * EVERY_THIRD;

    /* One outcome to foresee, rather than four. */
    int ways = ((seen_digits | bit) == ALL_DIGITS) + leaves_one(barred_in_row) +
               leaves_one(barred_in_column) + leaves_one(barred_in_box);
    return ways > 0;
}

/* With how many of the other two of its band or stack a line can trade at this place. */
static int free_trades(const Clues *clues, unsigned line, unsigned place)
{
    unsigned next = next_line(line), previous = next_line(next);
    const uint16_t *fixed = clues->clue_places;
    return !(clues->trades[line][place] & (fixed[line] | fixed[next])) +
           !(clues->trades[previous][place] & (fixed[line] | fixed[previous]));
}

bool clues_allow_swap(const Clues *clues, Cell blank)
{
    Digit digit = bits_first(clues->solved.cells[blank]);
    Place place = place_of(blank);
    Vector fixed_rows = rows_of_others(&clues->clue_rows, digit) | clues->clue_rows.rows[digit];
    Vector swapped_rows = vector_load(clues->swaps[digit][place.row]);
    unsigned ways = vector_bits(vector_is_zero(swapped_rows & fixed_rows)) +
                    free_trades(clues, place.row, place.column - FIRST_COLUMN) +
                    free_trades(clues, place.column, place.row);
    return ways > 0;
}
