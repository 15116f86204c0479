#include "formats/opensudoku.h"

#include "formats/escape.h"
#include "formats/puzzle_line.h"
#include "formats/write_cells.h"

enum {
    LISTED_NOTES_VERSION = 1,
    SECOND_NOTES_VERSION = 4,
    COLOUR_VERSION = 5
};

/* A list such as "1,2," in the first version, and later a mask. False if it is neither. */
static bool add_notes(Slice field, int version, Digits *notes)
{
    if (version == LISTED_NOTES_VERSION || slice_is(field, "-")) {
        *notes |= draft_digits_of(field);
        return slice_is_all(field, NUMERALS ",-");
    }
    int32_t mask = slice_number(field);
    *notes |= (Digits)(mask & ALL_DIGITS);
    return mask >= 0 && mask <= ALL_DIGITS;
}

/* The second version may double a bar, and the app passes over empty fields in all of them. */
static Slice next_field(Slice *fields)
{
    return slice_token(fields, "|");
}

/* "value|notes|editable|", with second notes and then a colour before the flag. */
static bool read_saved_cell(Draft *draft, Cell cell, Slice *fields, int version)
{
    int32_t value = slice_number(next_field(fields));
    Digits notes = 0;
    if (value < 0 || value > DIGIT_COUNT || !add_notes(next_field(fields), version, &notes) ||
        (version >= SECOND_NOTES_VERSION && !add_notes(next_field(fields), version, &notes)))
        return false;
    if (version >= COLOUR_VERSION)
        next_field(fields);
    int32_t editable = slice_number(next_field(fields));
    (editable ? draft_enter : draft_give)(draft, cell, (char)('0' + value));
    draft_note(draft, cell, notes);
    return editable == 1 || (editable == 0 && value != 0);
}

static void read_saved_game(Reading *reading, Slice data)
{
    int32_t version = slice_number(slice_token(&data, " \r\n"));
    if (version < LISTED_NOTES_VERSION || version > COLOUR_VERSION) {
        reading_refuse(reading, "the game's data has a version other than 1 to 5");
        return;
    }
    data = slice_trim(data);
    draft_clear(&reading->draft);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (!read_saved_cell(&reading->draft, cell, &data, version)) {
            reading_refuse(reading, "the game's data is damaged at r%dc%d", cell_row(cell) + 1,
                           cell_column(cell) + 1);
            return;
        }
    }
    if (next_field(&data).length)
        reading_refuse(reading, "the game's data has more than 81 cells");
}

void opensudoku_read_element(const DocumentSink *sink, const Node *element)
{
    const Node *cells = node_member(element, "data cells_data");
    if (!slice_is(node_name(element), "game") && !(cells && slice_is(node_name(element), "sudoku")))
        return;
    Slice data = slice_trim(node_text(cells));
    if (slice_skip(&data, "version:"))
        read_saved_game(sink->reading, data);
    else if (!puzzle_line_read_field(sink->reading, data, &sink->records->rules))
        reading_refuse(sink->reading, "the game's data is not 81 cells");
    document_emit(sink, node_member(element, "note user_note"));
}

/* In the first version of the data, which every release of the app reads. */
static void write_saved_game(Text *text, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    bool with_marks = write_has_marks(puzzle);
    text_put(text, "version: 1&#10;");
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits notes = with_marks ? pos->digits[cell] : 0;
        text_add(text, "%d|%s", pos->value[cell] + 1, notes ? "" : "-");
        FOR_EACH_DIGIT (digit, notes)
            text_add(text, "%c,", digit_char(digit));
        text_add(text, "|%d|", !cells_has(pos->givens, cell));
    }
}

void opensudoku_write(Text *text, const Puzzle *puzzle, const char *note)
{
    text_put(text, "<game data=\"");
    if (write_has_entries(puzzle) || write_has_marks(puzzle))
        write_saved_game(text, puzzle);
    else
        write_givens(text, puzzle, '0');
    if (*note) {
        text_put(text, "\" note=\"");
        escape_xml(text, note);
    }
    text_put(text, "\"/>");
}
