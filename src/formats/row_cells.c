#include "formats/row_cells.h"

#define MARKERS "*#@^!?~%&$'\"<>"

enum {
    ROW_LENGTH = 9,
    MOST_MARKERS = 4
};

static unsigned blank_kind(char symbol)
{
    static const char symbols[] = ".0x-*_ ";
    const char *found = symbol ? strchr(symbols, char_lower(symbol)) : NULL;
    return found ? 1U << (found - symbols) : 0;
}

static void add_cell(RowCells *row, Digits digits, unsigned blank)
{
    if (row->width < ROW_LENGTH)
        row->cells[row->width] = digits;
    row->blanks |= blank;
    row->width++;
}

static bool add_symbol(RowCells *row, char symbol)
{
    add_cell(row, draft_digits_of((Slice){&symbol, 1}), blank_kind(symbol));
    return char_is_digit(symbol) || blank_kind(symbol);
}

/* Forums draw attention to a cell with letters and signs around it. */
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

/* A program's 5 may have become 5.0 or 5.00E+00. */
static Slice without_fraction(Slice token)
{
    Slice fraction = slice_from(token, 1);
    bool is_integer = char_is_numeral(slice_at(token, 0)) &&
                      char_is_in(slice_at(fraction, 0), ".,eE") && slice_is_all(fraction, ".,0eE+");
    return is_integer ? slice_head(token, 1) : token;
}

/* One cell written on its own: a blank, a digit, or pencil marks with whatever markers. */
static bool add_token(RowCells *row, Slice token)
{
    if (token.length > 1 && slice_is_any(token, "null none nan na <na>"))
        return add_symbol(row, '.');
    if (token.length == strlen("5.0") && token.chars[1] == '.' && token.chars[2] == '0')
        token.length = 1;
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
    return digits && token.length - marks.length <= MOST_MARKERS &&
           slice_is_all(marks, "123456789+-," MARKERS BRACKETS);
}

/* A spreadsheet's field may be empty. */
static bool add_field(RowCells *row, Slice field)
{
    field = slice_strip(field, " \t\"'" BRACKETS ";");
    if (!field.length || slice_is_any(field, "-1 null none")) {
        add_cell(row, 0, BLANK_EMPTY_FIELD);
        return true;
    }
    return add_token(row, without_fraction(field));
}

/* Fields past the ninth count only as far as the last one that holds something. */
static bool read_fields(RowCells *row, Slice line, char separator)
{
    bool sound = true;
    int fields = (int)slice_count_char(line, separator) + 1;
    for (int i = 0; i < fields; i++) {
        if (i >= ROW_LENGTH && slice_is_all(line, " \t,;" BRACKETS))
            break;
        sound &= add_field(row, slice_cut(&line, separator));
    }
    return sound;
}

static bool read_tokens(RowCells *row, Slice line)
{
    bool sound = true;
    for (Slice token; (token = slice_token(&line, " \t|")).length;)
        if (!slice_is_all(token, "#@^" BRACKETS))
            sound &= add_token(row, token);
    return sound;
}

/* Cells run together: all nine, or by boxes. Other groups are pencil marks with a cell missing. */
static bool read_packed(RowCells *row, Slice line)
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
static bool read_spaced_boxes(RowCells *row, Slice inside)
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

/* Ends one attempt at a row, clearing the way for the next if it failed. */
static bool is_whole(RowCells *row, bool sound)
{
    if (sound && row->width == ROW_LENGTH)
        return true;
    *row = (RowCells){0};
    return false;
}

/* Bars and field separators say more about where cells are than spaces do, so they are tried first.
 */
bool row_cells_read(RowCells *row, Slice line)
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
