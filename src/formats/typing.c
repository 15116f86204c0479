#include "formats/typing.h"

enum {
    FULL_WIDTH_FIRST = 0xFF01, /* '!', and so on in the order of ASCII */
    FULL_WIDTH_LAST = 0xFF5E,
    BOX_DRAWING_FIRST = 0x2500,
    BOX_DRAWING_LAST = 0x257F
};

/* The box-drawing block starts with straight lines, and has more at U+254C to U+2551. The rest are
 * corners and crossings. */
static char box_drawing_twin(uint32_t offset)
{
    if (offset < 0x0C || (offset >= 0x4C && offset < 0x50))
        return offset & 2 ? '|' : '=';
    return offset == 0x50 ? '=' : offset == 0x51 ? '|' : '+';
}

static char twin_of(uint32_t code)
{
    static const struct {
        uint32_t code;
        char plain;
    } twins[] = {{u'\u00A0', ' '}, {u'\u3000', ' '}, {u'\u00B7', '.'}, {u'\u2022', '.'},
                 {u'\u00A6', '|'}, {u'\u2013', '-'}, {u'\u2014', '='}};
    if (code < 0x80)
        return (char)code;
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (char)(code - FULL_WIDTH_FIRST + '!');
    if (code >= BOX_DRAWING_FIRST && code <= BOX_DRAWING_LAST)
        return box_drawing_twin(code - BOX_DRAWING_FIRST);
    for (int i = 0; i < COUNT_OF(twins); i++)
        if (code == twins[i].code)
            return twins[i].plain;
    return (char)(0x80 | code % 127);
}

bool typing_make_plain(TypedText *plain, Slice text)
{
    for (plain->length = 0; text.length && plain->length < LONGEST_TYPED; plain->length++) {
        bool is_forum_tag =
            text.chars[0] == '[' && (slice_skip(&text, "[code]") || slice_skip(&text, "[/code]"));
        plain->chars[plain->length] = is_forum_tag ? ' ' : twin_of(slice_take_character(&text));
    }
    return text.length == 0;
}

char typing_blank_mark(Slice plain)
{
    char mark = '\0';
    for (size_t i = 0; i < plain.length; i++) {
        char c = plain.chars[i];
        if (c == mark || char_is_digit(c) || char_is_in(c, " \t|,;\"'" BRACKETS))
            continue;
        if (mark || char_is_in(c, BLANK_SYMBOLS))
            return '\0';
        mark = c;
    }
    return mark;
}

/* Takes the cells, if one mark comes after every `step` of them. It may also stand at the ends. */
static bool take_parted(Slice symbols, size_t count, size_t step, char *cells, char *separator)
{
    size_t parted_length = count + count / step - 1;
    if (symbols.length < parted_length || symbols.length > parted_length + 2)
        return false;
    for (size_t start = 0; start < 2; start++) {
        *separator = symbols.chars[start + step];
        size_t taken = 0, at = 0;
        for (; at < symbols.length; at++) {
            bool is_between = (at + 1 - start) % (step + 1) == 0;
            if (is_between != (symbols.chars[at] == *separator) || (!is_between && taken == count))
                break;
            if (!is_between)
                cells[taken++] = symbols.chars[at];
        }
        if (at == symbols.length && taken == count && !char_is_numeral(*separator))
            return true;
    }
    return false;
}

bool typing_find_cells(Slice plain, size_t count, char *cells, TypedMarks *marks)
{
    char packed[2 * CELL_COUNT + 1];
    Slice symbols = {packed, 0};
    for (size_t i = 0; i < plain.length; i++) {
        if (char_is_in(plain.chars[i], " \t"))
            continue;
        if (symbols.length == sizeof packed)
            return false;
        packed[symbols.length++] = plain.chars[i];
    }

    *marks = (TypedMarks){0};
    bool found = symbols.length == count;
    if (found)
        memcpy(cells, packed, count);
    for (size_t step = 1; step < count && !found; step *= 3)
        found = take_parted(symbols, count, step, cells, &marks->separator);
    if (!found)
        return false;
    marks->blank = typing_blank_mark((Slice){cells, count});
    for (size_t i = 0; i < count && marks->blank; i++)
        cells[i] = cells[i] == marks->blank ? '.' : cells[i];
    return slice_is_all((Slice){cells, count}, CELL_SYMBOLS);
}
