#include "formats/sized_line.h"

#include "formats/cage_strings.h"
#include "formats/link_parts.h"
#include "formats/symbols.h"

#define FIELD_SEPARATORS " \t,;:|#=\"'`()[]<>"

enum {
    SMALLEST_AMONG_WORDS = 8 /* a shorter grid could be any number, unless it starts the line */
};

/* The size that has this many cells, to this power; or 0. */
static int size_with(size_t count, int power)
{
    for (size_t size = MIN_SIZE; size <= MAX_SIZE; size++)
        if (size * size * (power == 3 ? size : 1) == count)
            return (int)size;
    return 0;
}

/* Each cell has a place for each digit, and a blank there if it cannot hold it. */
static bool read_candidates(Reading *reading, Slice field)
{
    size_t size = (size_t)size_with(field.length, 3), marks = 0;
    if (!size || size == DIGIT_COUNT)
        return false;
    DigitSet allowed[MAX_GRID_CELLS] = {0};
    for (size_t i = 0; i < field.length; i++) {
        char mark = char_lower(field.chars[i]);
        if (char_is_in(mark, ".0"))
            continue;
        bool is_lettered = size > DIGIT_COUNT && mark == (char)('a' + i % size);
        if (mark != char_lower(DIGIT_SYMBOLS[i % size]) && !is_lettered)
            return false;
        allowed[i / size] |= digit_set_of((int)(i % size) + 1);
        marks++;
    }
    if (marks < size * size)
        return false;
    reading_clear(reading);
    Setup *setup = setup_start(reading, (int)size);
    if (setup) {
        memcpy(setup->variant.allowed, allowed, size * size * sizeof *allowed);
        setup_give_lone_marks(setup);
    }
    return setup_accept(setup, LAYOUT_SUKAKU);
}

/* Words, ids and rules may have a square number of characters too. A grid has only its own symbols,
 * but for a slip or two, and few of them twice in a row. */
static bool looks_like_grid(const Symbols *symbols, int size, const ReadingRules *rules)
{
    bool is_named = strlen(rules->symbols) == (size_t)size;
    int digits = 0, late_digits = 0, strangers = 0, repeats = 0, dots = 0;
    bool has_empty_field = false;
    int largest = size > DIGIT_COUNT || is_named ? size + DIGIT_COUNT : size;
    for (int cell = 0; cell < size * size; cell++) {
        int symbol = symbols->each[cell], value = symbol == 'X' ? 0 : symbol_value(symbol);
        dots += symbol == '.' || symbol == '0';
        has_empty_field |= symbol == SYMBOL_EMPTY_FIELD;
        if (value <= 0)
            continue;
        digits++;
        late_digits += cell > DIGIT_COUNT;
        strangers += value > largest && !is_named;
        for (int other = cell - cell % size; other < cell; other++)
            repeats += symbols->each[other] == symbol;
    }
    if (rules->layout == LAYOUT_LINE && !strangers && (digits || dots))
        return true;
    if (!digits)
        return dots == size * size && (size > 5 || reading_other_side((size_t)dots));
    int slips = reading_other_side((size_t)size * size) ? size / 2 : 0;
    return strangers <= (size > 5 && size != 8 ? slips / 2 : 0) && repeats <= slips + size / 8 &&
           (late_digits || !has_empty_field);
}

static bool read_cells(Reading *reading, Slice field, int smallest, const ReadingRules *rules)
{
    Symbols symbols;
    int size = symbols_split(&symbols, field) ? size_with((size_t)symbols.count, 2) : 0;
    bool is_classic = size == DIGIT_COUNT && strlen(rules->symbols) != DIGIT_COUNT;
    bool lost_zeros = rules->pad_zeros && size == 8 && slice_is_all(field, NUMERALS);
    return size >= smallest && !is_classic && !lost_zeros &&
           looks_like_grid(&symbols, size, rules) &&
           symbols_read(reading, &symbols, size, LAYOUT_LINE, rules);
}

/* The readers of these strings take a reading that holds nothing. */
static bool read_string(Reading *reading, Slice word)
{
    Reading fresh = {0};
    bool found = link_is_sudokuwiki_board(word) ? link_read_sudokuwiki_board(&fresh, word)
                                                : cage_strings_read(&fresh, word);
    if (found)
        reading_swap(reading, &fresh);
    reading_free(&fresh);
    return found;
}

bool sized_line_read_field(Reading *reading, Slice field, const ReadingRules *rules)
{
    return field.length >= (size_t)MIN_SIZE * MIN_SIZE &&
           (read_string(reading, field) || read_candidates(reading, field) ||
            read_cells(reading, field, MIN_SIZE, rules));
}

static bool note_around(Reading *reading, Slice line, Slice field)
{
    size_t start = (size_t)(field.chars - line.chars);
    Slice after = slice_from(line, start + field.length);
    after = slice_from(after, slice_span(after, " \t,;:|\"'`)]>"));
    slice_skip(&after, "//");
    if (reading->kind == NONET_RECORD_PUZZLE) {
        reading_add_note(reading, slice_strip(slice_head(line, start), FIELD_SEPARATORS), ' ');
        reading_add_note(reading, slice_trim(after), ' ');
    }
    return true;
}

bool sized_line_read(Reading *reading, Slice line, const ReadingRules *rules)
{
    if (sized_line_read_field(reading, line, rules))
        return true;
    Slice rest = line, field = slice_cut(&rest, '\t');
    if (rest.length && sized_line_read_field(reading, slice_trim(field), rules))
        return note_around(reading, line, field);
    for (rest = line; (field = slice_token(&rest, " \t")).length;)
        if (field.length > 2 * (size_t)MAX_SIZE && read_string(reading, field))
            return note_around(reading, line, field);
    rest = line;
    for (int smallest = MIN_SIZE; (field = slice_token(&rest, FIELD_SEPARATORS)).length;
         smallest = SMALLEST_AMONG_WORDS) {
        bool is_number = field.length < (size_t)MAX_SIZE + 1 && slice_is_all(field, NUMERALS) &&
                         slice_count_char(field, '0') < (size_t)MIN_SIZE;
        if (field.length >= (size_t)smallest * (size_t)smallest && !is_number &&
            (read_candidates(reading, field) || read_cells(reading, field, smallest, rules)))
            return note_around(reading, line, field);
    }
    return false;
}
