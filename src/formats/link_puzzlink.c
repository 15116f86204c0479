/* The links of puzz.link. */
#include "formats/link_parts.h"

/* The letters g to z are runs of 1 to 20 blanks, and a dot is a clue that does not show its digit.
 */
static bool read_cells(Draft *draft, Slice body)
{
    draft_clear(draft);
    Cell count = 0;
    for (; body.length && count < CELL_COUNT; body = slice_from(body, 1)) {
        char c = body.chars[0];
        if (c >= 'g' && c <= 'z')
            count += c - 'g' + 1;
        else if (char_is_digit(c) || c == '.')
            draft_give(draft, count++, c);
        else
            return false;
    }
    return count == CELL_COUNT && slice_is_all(body, ".,;");
}

/* "?sudoku/9/9/cells". Settings may come before the name, and flags before the size. */
bool link_read_puzzlink(Reading *reading, Slice link)
{
    Slice query = link_first_word(link_parameter(link, "sudoku"));
    if (!slice_skip(&query, "/") && !slice_skip(&query, "_edit/") && !slice_skip(&query, "_play/"))
        return false;
    Slice columns = slice_cut(&query, '/');
    while (query.length && slice_number(columns) < 0) {
        if (slice_starts(columns, "v:"))
            reading->warning = RULES_IN_WORDS;
        columns = slice_cut(&query, '/');
    }
    int32_t side = slice_number(columns);
    if (side > 0 && side != DIGIT_COUNT)
        return reading_refuse_size(reading, side);
    if (slice_number(slice_cut(&query, '/')) != DIGIT_COUNT ||
        !read_cells(&reading->draft, slice_cut(&query, '/')))
        return link_refuse_damage(reading, "puzz.link");
    return reading_accept(reading, LAYOUT_LINK);
}
