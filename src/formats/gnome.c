#include "formats/gnome.h"

#include "formats/skim.h"

enum {
    COUNT_PAIRS = 5
};

/* The save lists only the cells that hold something. */
bool gnome_read_save(Reading *reading, const Node *root)
{
    const Node *cells = node_member(root, "cells");
    if (!node_is_list(cells) || !node_member(cells + 1, "position"))
        return false;
    Draft *draft = &reading->draft;
    draft_clear(draft);
    FOR_EACH_MEMBER (object, cells) {
        Cell cell;
        if (!node_names_cell(node_member(object, "position"), &cell))
            return reading_refuse(reading, "a cell's position is not in a 9x9 grid");
        char digit = node_cell_digit(node_text(node_member(object, "value")), cell, reading);
        if (!digit)
            return true;
        (node_is_set(node_member(object, "fixed")) ? draft_give : draft_enter)(draft, cell, digit);
        draft_note(draft, cell, node_digits(node_member(object, "earmarks")));
    }
    return true;
}

/* After '#', each character holds two numbers below 9, counting from '!' with the first as the
 * units. Five say how often each digit is given, and the rest are those givens' rows and columns.
 */
bool gnome_read_code(Reading *reading, Slice line)
{
    if (!slice_skip(&line, "#") || line.length < COUNT_PAIRS + FEWEST_GIVENS)
        return false;
    for (size_t i = 0; i < line.length; i++)
        if (line.chars[i] < '!' || line.chars[i] >= '!' + CELL_COUNT)
            return false;
    Draft *draft = &reading->draft;
    draft_clear(draft);
    size_t next = COUNT_PAIRS;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        int pair = line.chars[digit / 2] - '!';
        for (int left = digit % 2 ? pair / DIGIT_COUNT : pair % DIGIT_COUNT; left > 0; left--) {
            if (next == line.length)
                return false;
            int place = line.chars[next++] - '!';
            Cell cell = cell_at(place % DIGIT_COUNT, place / DIGIT_COUNT);
            if (draft->givens[cell] != '.')
                return false;
            draft_give(draft, cell, digit_char(digit));
        }
    }

    /* A comment starts in the same way, but will hardly pass all these tests. */
    return next == line.length && line.chars[COUNT_PAIRS - 1] < '!' + DIGIT_COUNT &&
           skim_obeys_rules(draft->givens) && reading_accept(reading, LAYOUT_LINK);
}
