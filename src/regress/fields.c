#include "regress/fields.h"

#include <string.h>

enum {
    MAX_LIST = 2047,
    MAX_QUOTED = 40
};

Slice field_take(Slice *rest, char separator)
{
    return slice_trim(slice_cut(rest, separator));
}

static bool copy_field(Slice field, char *chars, size_t most)
{
    if (field.length > most)
        return false;
    memcpy(chars, field.chars, field.length);
    chars[field.length] = '\0';
    return true;
}

bool field_select_techniques(Slice list, TechniqueSet *set)
{
    char chars[MAX_LIST + 1];
    return copy_field(list, chars, MAX_LIST) && !techniques_select(set, chars);
}

static char printable(char c)
{
    return c >= ' ' && c <= '~' ? c : '?';
}

bool case_line_label(CaseLine *line, Slice label)
{
    if (!copy_field(label, line->label, MAX_LABEL))
        return false;
    for (size_t i = 0; i < label.length; i++)
        line->label[i] = printable(line->label[i]);
    return true;
}

bool field_complain(Text *problem, const char *before, Slice field)
{
    text_add(problem, "%s '", before);
    for (size_t i = 0; i < field.length && i < MAX_QUOTED; i++)
        text_add(problem, "%c", printable(field.chars[i]));
    text_put(problem, field.length > MAX_QUOTED ? "...'" : "'");
    return false;
}

bool field_read_grid(Slice grid, const char *what, Position *pos, Text *problem)
{
    *pos = position_empty();
    int count = 0;
    for (size_t i = 0; i < grid.length; i++) {
        if (char_is_in(grid.chars[i], WHITE_SPACE))
            continue;
        bool entry = grid.chars[i] == '+' && i + 1 < grid.length;
        char symbol = grid.chars[i + entry];
        bool is_digit = char_is_digit(symbol);
        if (!is_digit && (entry || !char_is_in(symbol, ".0-"))) {
            text_add(problem, "the %s ", what);
            return field_complain(problem, "has a stray", (Slice){grid.chars + i, 1});
        }
        if (is_digit && count < CELL_COUNT)
            (entry ? position_place : position_give)(pos, candidate_at(count, symbol - '1'));
        i += entry;
        count++;
    }
    if (count != CELL_COUNT)
        text_add(problem, "the %s has %d cells, not 81", what, count);
    return count == CELL_COUNT;
}
