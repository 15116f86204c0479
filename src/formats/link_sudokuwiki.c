/* SudokuWiki's links. */
#include "formats/cell_groups.h"
#include "formats/link_parts.h"
#include "formats/setup.h"
#include "formats/web_link.h"

#define SITE "SudokuWiki"

enum {
    CELL_BITS = 10, /* of a packed cell, below its sum, colour and region */
    SUM_BITS = 6,
    COLOUR_BITS = 3,
    GRID_TOTAL = 405
};

/* All that a link says besides the digits, which go to the reading's draft. */
typedef struct {
    bool has_diagonals, has_windows, has_groups, has_regions, has_cages;
    int regions[CELL_COUNT], colours[CELL_COUNT], sums[CELL_COUNT];
} Board;

/* A number of `width` numerals for each cell. False if the text is anything else. */
static bool read_numbers(Slice text, size_t width, int base, int numbers[CELL_COUNT])
{
    if (text.length != width * CELL_COUNT)
        return false;
    memset(numbers, 0, CELL_COUNT * sizeof *numbers);
    for (size_t i = 0; i < text.length; i++) {
        int value = link_numeral_value(text.chars[i], base);
        if (value < 0)
            return false;
        numbers[i / width] = numbers[i / width] * base + value;
    }
    return true;
}

static bool add_packed_cell(Draft *draft, Cell cell, int number)
{
    if (number > S9B_MARKS_BASE)
        draft_note(draft, cell, (Digits)((number - S9B_MARKS_BASE) & ALL_DIGITS));
    else if (number > S9B_ENTRY_BASE)
        draft_enter(draft, cell, (char)('0' + number - S9B_ENTRY_BASE));
    else
        draft_give(draft, cell, (char)('0' + number));
    return number <= S9B_MARKS_BASE + ALL_DIGITS;
}

/* Twice the cell's digits, plus 1 for a given. */
static bool add_mask_cell(Draft *draft, Cell cell, int number)
{
    Digits digits = (Digits)(number >> 1);
    bool given = number & 1, lone = bits_count(digits) == 1;
    if (lone)
        (given ? draft_give : draft_enter)(draft, cell, digit_char(bits_first(digits)));
    else
        draft_note(draft, cell, digits);
    return lone || !given;
}

static void add_cells(Reading *reading, const int numbers[CELL_COUNT],
                      bool (*add)(Draft *, Cell, int))
{
    for (Cell cell = 0; cell < CELL_COUNT && reading->kind != NONET_RECORD_ERROR; cell++)
        if (!add(&reading->draft, cell, numbers[cell]))
            reading_refuse(reading, "the " SITE " link has no possible value for r%dc%d",
                           cell_row(cell) + 1, cell_column(cell) + 1);
}

static bool is_packed(Slice text)
{
    return slice_is_any(slice_head(text, 3), "s9b x9b w9b j9b l9b m9b");
}

static int take_bits(int *number, int count)
{
    int taken = *number & ((1 << count) - 1);
    *number >>= count;
    return taken;
}

/* The first letter says which kind it is. The sums of a killer show whether it was understood. */
static bool read_packed(Reading *reading, Board *board, Slice text)
{
    char kind = char_lower(text.chars[0]);
    board->has_diagonals |= kind == 'x';
    board->has_windows |= kind == 'w';
    board->has_regions = kind == 'j' || kind == 'm';
    board->has_cages = kind == 'l' || kind == 'm';
    size_t width = 2 + (size_t)board->has_regions + 2 * (size_t)board->has_cages;
    int numbers[CELL_COUNT], total = 0;
    if (!read_numbers(slice_from(text, 3), width, 36, numbers))
        return false;
    for (Cell cell = 0; cell < CELL_COUNT && width > 2; cell++) {
        int rest = numbers[cell];
        numbers[cell] = take_bits(&rest, CELL_BITS);
        board->sums[cell] = board->has_cages ? take_bits(&rest, SUM_BITS) : 0;
        board->colours[cell] = board->has_cages ? take_bits(&rest, COLOUR_BITS) : 0;
        board->regions[cell] = rest;
        total += board->sums[cell];
    }
    add_cells(reading, numbers, add_packed_cell);
    return !board->has_cages || total == GRID_TOTAL;
}

/* Colours and sums; or, once play has begun, both together and then the cells. */
static bool read_killer(Reading *reading, Board *board, Slice text)
{
    Slice first = slice_cut(&text, ',');
    board->has_cages = true;
    if (first.length == CELL_COUNT)
        return read_numbers(first, 1, 10, board->colours) && read_numbers(text, 2, 10, board->sums);
    int numbers[CELL_COUNT];
    if (!read_numbers(first, 2, 32, board->sums) || !read_numbers(text, 2, 32, numbers))
        return false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        board->colours[cell] = take_bits(&board->sums[cell], COLOUR_BITS);
    add_cells(reading, numbers, add_mask_cell);
    return true;
}

/* False if it is damaged. */
static bool read_board(Reading *reading, Board *board, Slice text)
{
    draft_clear(&reading->draft);
    int numbers[CELL_COUNT];
    if (text.length == CELL_COUNT && slice_is_all(text, CELL_SYMBOLS))
        draft_from_cells(&reading->draft, text.chars);
    else if (slice_has(text, ','))
        return read_killer(reading, board, text);
    else if (read_numbers(text, 2, 32, numbers))
        add_cells(reading, numbers, add_mask_cell);
    else
        return is_packed(text) && read_packed(reading, board, text);
    return true;
}

static bool accept_board(Reading *reading, const Board *board)
{
    if (reading->kind == NONET_RECORD_ERROR)
        return true;
    Setup *setup = setup_from_draft(reading);
    if (!setup)
        return true;
    if (board->has_diagonals)
        setup_add_diagonals(setup);
    if (board->has_windows)
        setup_add_windows(setup);
    if (board->has_groups)
        setup_add_flag(setup, RULE_DISJOINT_GROUPS);
    if (board->has_regions)
        setup_regions(setup, board->regions);
    if (board->has_cages) {
        int labels[CELL_COUNT];
        groups_by_colour(labels, DIGIT_COUNT, board->colours);
        setup_add_cages(setup, labels, board->sums);
    }
    return setup_accept(setup, LAYOUT_LINK);
}

static bool mentions(Slice page, const char *word)
{
    return slice_find(page, word) < page.length;
}

/* The site's solvers take the same parameter, and their pages say which rules apply. */
bool link_read_sudokuwiki(Reading *reading, Slice link)
{
    Slice page = slice_head(link, slice_span_until(link, "?="));
    Slice text = link_first_word(link_parameter(link, "bd="));
    Slice map = link_first_word(link_parameter(link, "jigmap="));
    if (!text.length)
        return false; /* one of its articles, cited in a text */
    Board board = {.has_diagonals = mentions(page, "sudokux"),
                   .has_windows = mentions(page, "windoku"),
                   .has_groups = mentions(page, "colour")};
    if (!read_board(reading, &board, text) || (mentions(page, "killer") && !board.has_cages) ||
        (map.length && !read_numbers(map, 1, 36, board.regions)))
        return link_refuse_count(reading, text.length, SITE);
    board.has_regions |= map.length > 0;
    if (!board.has_regions && (mentions(page, "jigsaw") || slice_is(page, "shape")))
        return reading_refuse(reading, "this " SITE " jigsaw names one of the site's own shapes; "
                                       "give its regions as &jigmap= and 81 digits");
    return accept_board(reading, &board);
}

bool link_read_sudokuwiki_board(Reading *reading, Slice board)
{
    Board rest = {0};
    return read_board(reading, &rest, board) ? accept_board(reading, &rest)
                                             : link_refuse_damage(reading, SITE);
}

bool link_is_sudokuwiki_board(Slice word)
{
    if (is_packed(word))
        return slice_starts(word, "s") || word.length >= 2 * (size_t)CELL_COUNT;
    int numbers[CELL_COUNT];
    Slice first = slice_cut(&word, ',');
    if (first.length == CELL_COUNT)
        return slice_is_all(first, "12345") && read_numbers(word, 2, 10, numbers);
    return read_numbers(first, 2, 32, numbers) && read_numbers(word, 2, 32, numbers);
}
