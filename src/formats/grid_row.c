#include "formats/grid_row.h"

#include "formats/reading.h"

#define BORDER_SYMBOLS " \t|-+*.:'=_~,`/\\#^"
#define MARKERS "*#@^!?~%&$'\"<>"
#define BRACKETS "()[]{}"

enum {
    LONGEST_LINE = 512,
    ROW_LENGTH = 9,
    FEWEST_CELLS = 4 /* in a row of the smallest Sudoku */
};

typedef struct {
    char chars[LONGEST_LINE];
    size_t length;
} PlainLine;

/* Unicode's box-drawing block, U+2500 to U+257F, starts with straight lines and has more at
 * U+254C to U+2551. The rest are corners and crossings. */
static char box_drawing_twin(unsigned offset)
{
    if (offset < 0x0C || (offset >= 0x4C && offset < 0x50))
        return offset & 2 ? '|' : '=';
    return offset == 0x50 ? '=' : offset == 0x51 ? '|' : '+';
}

/* The ASCII for the character or forum tag at the start of the text, which it steps past. */
static char take_plain_char(Slice *text)
{
    static const struct {
        char written[8], plain;
    } twins[] = {{"\u00A0", ' '}, {"\u00B7", '.'}, {"\u2022", '.'}, {"\u00A6", '|'},
                 {"\u2013", '-'}, {"\u2014", '='}, {"[code]", ' '}, {"[/code]", ' '}};
    unsigned char lead = text->chars[0], second = slice_at(*text, 1), third = slice_at(*text, 2);
    for (int i = 0; (lead >= 0x80 || lead == '[') && i < COUNT_OF(twins); i++)
        if (slice_skip(text, twins[i].written))
            return twins[i].plain;
    if (lead == 0xE2 && (second == 0x94 || second == 0x95)) {
        *text = slice_from(*text, 3);
        return box_drawing_twin((second & 1) << 6 | (third & 0x3F));
    }
    *text = slice_from(*text, 1);
    return (char)lead;
}

static bool make_plain(PlainLine *plain, Slice line)
{
    bool has_bars = slice_has(line, '|');
    for (plain->length = 0; line.length && plain->length < LONGEST_LINE; plain->length++) {
        char c = take_plain_char(&line);
        bool spaced = plain->length && plain->chars[plain->length - 1] == ' ';
        bool is_bar = (c == '!' && !has_bars) || (c == ':' && spaced && slice_at(line, 0) == ' ');
        plain->chars[plain->length] = is_bar ? '|' : c;
    }
    return line.length == 0;
}

static unsigned blank_kind(char symbol)
{
    static const char symbols[] = ".0x-*_ ";
    const char *found = symbol ? strchr(symbols, char_lower(symbol)) : NULL;
    return found ? 1U << (found - symbols) : 0;
}

static void add_cell(GridRow *row, Digits digits, unsigned blank)
{
    if (row->width < ROW_LENGTH)
        row->cells[row->width] = digits;
    row->blanks |= blank;
    row->width++;
}

static bool add_symbol(GridRow *row, char symbol)
{
    add_cell(row, draft_digits_of((Slice){&symbol, 1}), blank_kind(symbol));
    return char_is_digit(symbol) || blank_kind(symbol);
}

static Slice without_markers(Slice token)
{
    while (token.length &&
           (char_is_letter(token.chars[0]) || char_is_in(token.chars[0], MARKERS BRACKETS "+-")))
        token = slice_from(token, 1);
    while (token.length && (char_is_letter(token.chars[token.length - 1]) ||
                            char_is_in(token.chars[token.length - 1], MARKERS BRACKETS "+-")))
        token.length--;
    return token;
}

/* One cell written on its own: a blank, a digit, or pencil marks with whatever markers. */
static bool add_token(GridRow *row, Slice token)
{
    Slice unbracketed = slice_strip(token, BRACKETS);
    if (unbracketed.length == 1)
        return add_symbol(row, unbracketed.chars[0]);
    Slice marks = without_markers(token);
    unsigned column = row->width < ROW_LENGTH ? 1U << row->width : 0;
    if (slice_count(marks, "123456789") > 1)
        row->several |= column;
    else if (token.length == 2 && char_lower(token.chars[0]) == 'u')
        row->entered |= column;

    /* What follows a minus is struck out, until a plus. */
    Slice struck = marks;
    Digits digits = draft_digits_of(slice_cut(&struck, '-'));
    slice_cut(&struck, '+');
    add_cell(row, digits | draft_digits_of(struck), 0);
    return digits && token.length - marks.length <= FEWEST_CELLS &&
           slice_is_all(marks, "123456789+-," MARKERS BRACKETS);
}

/* A spreadsheet's field may be empty, and its 5 may have become 5.0 or 5.00E+00. */
static bool add_field(GridRow *row, Slice field)
{
    field = slice_strip(field, " \t\"'" BRACKETS ";");
    if (!field.length || slice_is_any(field, "-1 null none")) {
        add_cell(row, 0, BLANK_EMPTY_FIELD);
        return true;
    }
    Slice fraction = slice_from(field, 1);
    if (char_is_numeral(field.chars[0]) && char_is_in(slice_at(fraction, 0), ".,eE") &&
        slice_is_all(fraction, ".,0eE+"))
        field.length = 1;
    return add_token(row, field);
}

/* Fields past the ninth count only as far as the last one that holds something. */
static bool read_fields(GridRow *row, Slice line, char separator)
{
    bool sound = true;
    int fields = (int)slice_count(line, (char[]){separator, '\0'}) + 1;
    for (int i = 0; i < fields; i++) {
        if (i >= ROW_LENGTH && slice_is_all(line, " \t,;" BRACKETS))
            break;
        sound &= add_field(row, slice_cut(&line, separator));
    }
    return sound;
}

static bool read_tokens(GridRow *row, Slice line)
{
    bool sound = true;
    for (Slice token; (token = slice_token(&line, " \t|")).length;)
        if (!slice_is_all(token, "#@^" BRACKETS))
            sound &= add_token(row, token);
    return sound;
}

/* Cells run together: all nine, or by boxes. Other groups are pencil marks with a cell missing. */
static bool read_packed(GridRow *row, Slice line)
{
    bool sound = true, by_boxes = true;
    for (Slice group; (group = slice_token(&line, " \t|,\"'" BRACKETS)).length;) {
        by_boxes &= group.length % 3 == 0;
        for (size_t i = 0; i < group.length; i++)
            sound &= add_symbol(row, group.chars[i]);
    }
    return sound && (by_boxes || row->width != ROW_LENGTH);
}

/* Between bars that fix the columns a space can be a blank: "|5 3  |  7  |     |". */
static bool read_spaced_boxes(GridRow *row, Slice inside)
{
    size_t box_width = slice_span_until(inside, "|");
    if (inside.length != 3 * box_width + 2 || box_width % 2 == 0 || box_width < 3 ||
        box_width > ROW_LENGTH || slice_count(inside, "|") != 2)
        return false;
    size_t step = box_width == 3 ? 1 : box_width == ROW_LENGTH ? 3 : 2;
    size_t digits = 0;
    for (Slice rest = inside; rest.length;) {
        Slice box = slice_cut(&rest, '|');
        if (box.length != box_width)
            return false;
        for (size_t at = box_width / 2 - step; at <= box_width / 2 + step; at += step) {
            add_symbol(row, box.chars[at]);
            digits += char_is_digit(box.chars[at]);
        }
    }
    return digits + slice_count(inside, " |") == inside.length;
}

/* What lies between the outer bars, without the labels and remarks beyond them. */
static Slice inside_frame(Slice line)
{
    Slice inside = slice_from(line, slice_span_until(line, "|") + 1);
    while (inside.length && inside.chars[--inside.length] != '|') {
    }
    return inside;
}

static bool is_whole(GridRow *row, bool sound)
{
    if (sound && row->width == ROW_LENGTH)
        return true;
    *row = (GridRow){0};
    return false;
}

static bool read_whole_row(GridRow *row, Slice line)
{
    size_t bars = slice_count(line, "|");
    if (bars >= 4) {
        Slice inside = inside_frame(line);
        if (is_whole(row, read_tokens(row, inside)) || is_whole(row, read_packed(row, inside)) ||
            is_whole(row, read_spaced_boxes(row, inside)) ||
            (bars == ROW_LENGTH + 1 && is_whole(row, read_fields(row, inside, '|'))))
            return true;
    }
    if (bars == 0) {
        /* A row of an array in a program may follow a name: "board = [[5, 3, ...". */
        size_t equals = slice_span_until(line, "=");
        Slice list = equals < line.length ? slice_from(line, equals + 1) : line;
        for (const char *separator = ";\t,"; *separator; separator++)
            if (slice_has(list, *separator) && is_whole(row, read_fields(row, list, *separator)))
                return true;
    }
    return is_whole(row, read_tokens(row, line)) || is_whole(row, read_packed(row, line));
}

static bool has_word(Slice line)
{
    int letters = 0;
    for (size_t i = 0; i < line.length && letters < 3; i++)
        letters =
            char_is_letter(line.chars[i]) && char_lower(line.chars[i]) != 'x' ? letters + 1 : 0;
    return letters == 3;
}

/* A date or a time, such as 2020-02-01 or 1.2.2020. */
static bool is_date(Slice line)
{
    Slice rest = line;
    Slice first = slice_token(&rest, "-./"), second = slice_token(&rest, "-./");
    Slice third = slice_token(&rest, "-./ T");
    return slice_number(first) > 0 && slice_number(second) > 0 && slice_number(third) > 0 &&
           second.length <= 2 && first.length + third.length >= 5 &&
           first.length + third.length <= 6 && (first.length == 4 || third.length == 4);
}

/* How many cells a row that is not nine seems to have. */
static int count_cells(Slice line)
{
    for (const char *separator = ";,"; *separator; separator++)
        if (slice_count(line, (char[]){*separator, '\0'}) >= FEWEST_CELLS - 1)
            return (int)slice_count(line, (char[]){*separator, '\0'}) + 1;
    size_t tokens = 0, symbols = 0, longest = 0;
    for (Slice token; (token = slice_token(&line, " \t|")).length; tokens++) {
        symbols += token.length;
        longest = token.length > longest ? token.length : longest;
    }
    bool in_groups = tokens <= FEWEST_CELLS && (tokens < FEWEST_CELLS || longest > 2);
    return (int)(in_groups ? symbols : tokens);
}

static RowKind judge_misfit(GridRow *row, Slice line)
{
    static const char large_symbols[] = CELL_SYMBOLS "ABCDEFGHIJKLMNOPabcdefg \t|,;";
    if (slice_is_all(line, BORDER_SYMBOLS "xX;" BRACKETS))
        return ROW_BORDER;
    Slice trimmed = slice_trim(line);
    row->width = count_cells(line);
    if (trimmed.chars[0] != '0')
        row->number = slice_number(trimmed);
    if (row->number >= 0)
        return ROW_CELLS;
    size_t cells = slice_count(line, CELL_SYMBOLS);
    if (row->width < FEWEST_CELLS || is_date(trimmed) || cells == 0)
        return ROW_WORDS;
    if (row->width > ROW_LENGTH && reading_other_side((size_t)row->width * row->width) &&
        slice_is_all(line, large_symbols) &&
        (!has_word(line) || slice_count(line, " ") == 0 || slice_count(line, "abcdefg") == 0))
        return ROW_CELLS;
    if (has_word(line) && row->width != ROW_LENGTH)
        return ROW_WORDS;
    bool has_numeral = slice_count(line, NUMERALS) > 0;
    if (slice_is_all(line, CELL_SYMBOLS " \t|,;") && has_numeral && row->width != ROW_LENGTH)
        return ROW_CELLS;
    row->garbled = 2 * cells >= (size_t)row->width || (row->width == ROW_LENGTH && has_numeral);
    return row->garbled ? ROW_GARBLED : ROW_WORDS;
}

/* The marks of a quoted message before a row, and a comment after it. */
static Slice without_remarks(Slice line)
{
    if (slice_starts(line, ">"))
        line = slice_from(line, slice_span(line, "> "));
    size_t comment = slice_span_until(line, "#/");
    Slice rest = slice_from(line, comment);
    bool remarked = (slice_skip(&rest, "# ") || slice_skip(&rest, "//")) && has_word(rest);
    return remarked ? slice_head(line, comment) : line;
}

RowKind grid_row_read(GridRow *row, Slice line)
{
    PlainLine plain;
    *row = (GridRow){0};
    if (!make_plain(&plain, line))
        return ROW_WORDS;
    line = without_remarks((Slice){plain.chars, plain.length});
    bool whole = read_whole_row(row, line);
    row->number = -1;
    row->barred = slice_has(line, '|');
    if (!whole)
        return judge_misfit(row, line);
    row->doubtful = !(row->blanks & (BLANK_DOT | BLANK_ZERO | BLANK_X));
    for (int column = 0; column < ROW_LENGTH; column++)
        row->doubtful &= row->cells[column] == 0;
    return ROW_CELLS;
}
