#include "formats/svl.h"

enum {
    FEWEST_CELLS = 60 /* below this, a line is not a damaged record but something else */
};

static bool starts_with_cell_name(Slice item)
{
    return char_lower(slice_at(item, 0)) == 'r' && char_is_digit(slice_at(item, 1)) &&
           char_lower(slice_at(item, 2)) == 'c' && char_is_digit(slice_at(item, 3));
}

/* Items such as "r6c8-=57", joined by semicolons. */
static bool read_eliminations(Draft *draft, Slice list)
{
    for (Slice item; (item = slice_token(&list, "; ")).length;) {
        Slice digits = slice_from(item, strlen("r1c1"));
        if (!starts_with_cell_name(item) || !slice_skip(&digits, "-=") || !digits.length ||
            !slice_is_all(digits, "123456789"))
            return false;
        draft_strike(draft, cell_at(item.chars[1] - '1', item.chars[3] - '1'),
                     draft_digits_of(digits));
    }
    return true;
}

bool svl_read(Reading *reading, Slice line)
{
    if (!slice_has(line, '|') && !slice_has(line, '+'))
        return false;
    Slice record = slice_head(line, slice_find(line, "//"));
    Slice comment = slice_from(line, record.length + strlen("//"));
    Slice grid = slice_trim(slice_cut(&record, '|'));
    int count = draft_from_played_cells(&reading->draft, grid);
    if (count < FEWEST_CELLS || slice_count(grid, "123456789.0") == 0)
        return false;
    if (count != CELL_COUNT)
        return !slice_has(grid, ' ') && count != CANDIDATE_COUNT &&
               reading_refuse(reading, "%d cells, not 81", count);

    /* Its own writer leaves the field out when there are no eliminations. */
    if (starts_with_cell_name(slice_trim(record)) &&
        !read_eliminations(&reading->draft, slice_cut(&record, '|')))
        return reading_refuse(reading, "the second field is not a list such as r6c8-=57;r7c1-=2");

    while (record.length) {
        Slice field = slice_trim(slice_cut(&record, '|'));
        Draft solution;
        if (draft_from_played_cells(&solution, field) != CELL_COUNT)
            reading_add_note(reading, field, '|');
    }
    reading_add_note(reading, slice_trim(comment), ' ');
    return reading_accept(reading, LAYOUT_SVL);
}

void svl_write(Text *text, const Puzzle *puzzle)
{
    const Position *pos = &puzzle->position;
    draft_write_played_cells(text, pos);
    Position plain = position_without_marks(pos);
    char separator = '|';
    FOR_EACH_CELL (cell, pos->open) {
        Digits eliminated = plain.digits[cell] & ~pos->digits[cell];
        if (eliminated) {
            text_add(text, "%cr%dc%d-=", separator, cell_row(cell) + 1, cell_column(cell) + 1);
            draft_write_digits(text, eliminated);
            separator = ';';
        }
    }
}
