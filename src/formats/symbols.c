#include "formats/symbols.h"

#include "formats/typing.h"

#define BARS "|!"
#define GROUP_SEPARATORS " \t/\"':" BARS BRACKETS
#define ASK_FOR_SYMBOLS "name the symbols"

static int symbol_of(char c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : (unsigned char)c;
}

static bool add_symbol(Symbols *symbols, int symbol)
{
    if (symbols->count == MAX_GRID_CELLS)
        return false;
    symbols->each[symbols->count++] = (uint16_t)symbol;
    return true;
}

/* A program's 12 may have become 12.0 or 1.20E+01. -1 for any other text. */
static int32_t whole_number(Slice token)
{
    Slice exponent = slice_from(token, slice_span_until(token, "eE"));
    Slice fraction = slice_head(token, token.length - exponent.length);
    int32_t number = slice_number(slice_cut(&fraction, '.'));
    if (number < 0 || number > MAX_SIZE || !fraction.length)
        return -1;
    if (slice_is(exponent, "e+01") && char_is_numeral(fraction.chars[0])) {
        number = 10 * number + fraction.chars[0] - '0';
        fraction = slice_from(fraction, 1);
    } else if (exponent.length && !slice_is(exponent, "e+00")) {
        return -1;
    }
    return slice_is_all(fraction, "0") ? number : -1;
}

/* One cell on its own, which beside numbers of two numerals may be as wide as those. */
static bool add_token(Symbols *symbols, Slice token)
{
    int32_t number = token.length == 2 ? slice_number(token) : whole_number(token);
    if (number >= 0)
        return add_symbol(symbols, number < 10 ? '0' + number : SYMBOL_NUMBER + number);
    if (slice_is_any(token, "-1 .. -- __ null none nan <na>"))
        return add_symbol(symbols, '.');
    return token.length <= 1 &&
           add_symbol(symbols, token.length ? symbol_of(token.chars[0]) : SYMBOL_EMPTY_FIELD);
}

static bool split_fields(Symbols *symbols, Slice text, char separator)
{
    bool is_list = slice_count(text, BRACKETS);
    text = is_list ? slice_strip(text, " \t,;" BRACKETS) : text;
    for (size_t fields = slice_count_char(text, separator) + 1; fields > 0; fields--)
        if (!add_token(symbols, slice_strip(slice_cut(&text, separator), " \t\"'" BRACKETS)))
            return false;
    return true;
}

static bool split_groups(Symbols *symbols, Slice text, bool is_packed)
{
    symbols->count = symbols->box_width = 0;
    for (Slice rest = text, group; (group = slice_token(&rest, GROUP_SEPARATORS ",;")).length;) {
        Slice gap = slice_head(text, (size_t)(group.chars - text.chars));
        if (!symbols->box_width && slice_count(gap, BARS))
            symbols->box_width = symbols->count;
        for (size_t i = 0; is_packed && i < group.length; i++)
            if (!add_symbol(symbols, symbol_of(group.chars[i])))
                return false;
        if (!is_packed && !add_token(symbols, group))
            return false;
        text = slice_from(text, gap.length + group.length);
    }
    return true;
}

/* In a row of fewer than ten, "12" is two cells. */
static bool has_sound_tokens(const Symbols *symbols, Slice text)
{
    for (Slice group; (group = slice_token(&text, GROUP_SEPARATORS ",;")).length;)
        if ((group.length == 2 && symbols->count <= DIGIT_COUNT && !slice_is(group, "-1")) ||
            (group.length > 2 && symbols->count < MIN_SIZE))
            return false;
    return true;
}

/* Cells that run together come by boxes or by rows. Letters between commas are a table's header. */
static bool has_even_groups(Slice text)
{
    bool is_table = slice_count(text, ",;\t");
    size_t length = 0;
    for (Slice group; (group = slice_token(&text, GROUP_SEPARATORS ",;")).length;
         length = group.length)
        if ((length && length != group.length) ||
            (is_table && !slice_count(group, NUMERALS "._-*")))
            return false;
    return true;
}

bool symbols_split(Symbols *symbols, Slice text)
{
    TypedText typed;
    if (!typing_make_plain(&typed, text))
        return false;
    text = (Slice){typed.chars, typed.length};
    for (const char *separator = ";\t,"; *separator; separator++) {
        symbols->count = symbols->box_width = 0;
        if (slice_count_char(text, *separator) >= MIN_SIZE - 1 &&
            split_fields(symbols, text, *separator))
            return true;
    }
    return (split_groups(symbols, text, false) && has_sound_tokens(symbols, text)) ||
           (has_even_groups(text) && split_groups(symbols, text, true));
}

int symbol_value(int symbol)
{
    if (symbol >= SYMBOL_NUMBER)
        return symbol - SYMBOL_NUMBER;
    if (!symbol_is_alphanumeric(symbol))
        return -1;
    return symbol <= '9' ? symbol - '0' : symbol - 'A' + 10;
}

/* What a grid has, apart from its blanks. */
typedef struct {
    int zeros, xs, blanks; /* the last being neither of those */
    bool has_numerals, has_numbers;
    int largest;
} Census;

static Census census_of(const Symbols *symbols, int size)
{
    Census census = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int symbol = symbols->each[cell], value = symbol_value(symbol);
        census.zeros += symbol == '0';
        census.xs += symbol == 'X';
        census.blanks += value < 0;
        census.has_numerals |= symbol >= '1' && symbol <= '9';
        census.has_numbers |= symbol >= SYMBOL_NUMBER;
        if (symbol != 'X' && value > census.largest)
            census.largest = value;
    }
    return census;
}

enum {
    FROM_ZERO = 0,
    FROM_ONE = 1,
    FROM_A = 10
};

/* The value of the symbol for the first digit. No digit comes more often than the size. */
static int first_value(Reading *reading, const Census *census, int size)
{
    bool has_largest = census->largest >= size;
    bool has_other_blanks = census->blanks || census->xs > size;
    if (size > DIGIT_COUNT && census->largest >= FROM_A && !census->has_numerals &&
        !census->has_numbers) {
        reading->warning = census->largest > size
                               ? "the letters are read from A for 1; answers have 1 to 9 and "
                                 "then A for 10"
                               : "with no numerals, A may be 1 or 10, and is read as 10; for the "
                                 "other, " ASK_FOR_SYMBOLS;
        return census->largest > size ? FROM_A : FROM_ONE;
    }
    if (has_largest || census->zeros > size || !census->largest)
        return FROM_ONE;
    if (census->zeros && size <= DIGIT_COUNT && has_other_blanks)
        reading_refuse(reading,
                       "there are both zeros and other blanks but no %d, so the digits may run "
                       "from 0; " ASK_FOR_SYMBOLS,
                       size);
    if (size <= DIGIT_COUNT)
        return FROM_ONE;
    reading->warning = census->zeros ? "the digits are read from 0 for 1; answers have 1 to 9 and "
                                       "then A for 10"
                                     : "neither 0 nor the largest digit occurs, and the digits are "
                                       "read from 1; if they run from 0, " ASK_FOR_SYMBOLS;
    return census->zeros ? FROM_ZERO : FROM_ONE;
}

static bool is_usual_blank(int symbol)
{
    return symbol < 0x80 && char_is_in((char)symbol, BLANK_SYMBOLS " ");
}

/* The typist's own mark is a blank only where there is no usual one. -1 if there is none. */
static int own_blank(const Symbols *symbols, int cell_count)
{
    int mark = -1;
    for (int cell = 0; cell < cell_count; cell++) {
        int symbol = symbols->each[cell];
        if (!symbol_is_alphanumeric(symbol) && is_usual_blank(symbol))
            return -1;
        if (!symbol_is_alphanumeric(symbol) && mark < 0)
            mark = symbol;
    }
    return mark;
}

static int digit_in_alphabet(const char *alphabet, int symbol)
{
    for (int i = 0; alphabet[i]; i++)
        if (symbol_of(alphabet[i]) == symbol)
            return i + 1;
    return 0;
}

static void refuse_symbol(Setup *setup, int cell, int symbol)
{
    int size = setup->rules->size;
    char shown[DECIMAL_SIZE], character[] = {symbol < 0x80 ? (char)symbol : '?', '\0'};
    setup_refuse(setup, "r%dc%d is '%s', which is neither a digit of a %dx%d grid nor a blank",
                 cell / size + 1, cell % size + 1,
                 symbol >= SYMBOL_NUMBER ? decimal((uint64_t)symbol_value(symbol), shown)
                                         : character,
                 size, size);
}

bool symbols_read(Reading *reading, const Symbols *symbols, int size, Layout layout,
                  const ReadingRules *rules)
{
    reading_clear(reading);
    Setup *setup = setup_start(reading, size);
    if (!setup)
        return true;
    bool is_named = strlen(rules->symbols) == (size_t)size;
    Census census = census_of(symbols, size);
    int first = is_named ? FROM_ONE : first_value(reading, &census, size);
    int mark = own_blank(symbols, size * size);
    for (int cell = 0; cell < size * size; cell++) {
        int symbol = symbols->each[cell];
        int digit =
            is_named ? digit_in_alphabet(rules->symbols, symbol) : symbol_value(symbol) - first + 1;
        if (digit >= 1 && digit <= size && (is_named || symbol != 'X' || census.xs <= size))
            setup_give(setup, cell, digit);
        else if (!is_usual_blank(symbol) && symbol != mark)
            refuse_symbol(setup, cell, symbol);
    }
    int width = symbols->box_width;
    if (layout == LAYOUT_GRID && width > 1 && width < size && size % width == 0)
        rules_set_boxes(setup->rules, size / width);
    return setup_accept(setup, layout);
}

bool symbols_are_alphabet(Slice alphabet)
{
    for (size_t i = 0; i < alphabet.length; i++) {
        char c = alphabet.chars[i];
        if (!(char_is_letter(c) || char_is_numeral(c)) ||
            digit_in_alphabet(alphabet.chars, symbol_of(c)) != (int)i + 1)
            return false;
    }
    return alphabet.length >= MIN_SIZE && alphabet.length <= MAX_SIZE;
}
