#include "wording/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char house_letters[] = "rcb";

/* These write at `at`, terminate the string, and return its new end. */
static char *put(char *at, const char *string)
{
    while ((*at = *string++))
        at++;
    return at;
}

static char *put_numbers(char *at, unsigned numbers)
{
    FOR_EACH_BIT (number, numbers)
        *at++ = (char)('1' + number);
    *at = '\0';
    return at;
}

static ShortName number_name(int number)
{
    ShortName name;
    snprintf(name.chars, sizeof name.chars, "%d", number);
    return name;
}

ShortName cell_name(Cell cell)
{
    return (ShortName){{'r', (char)('1' + cell_row(cell)), 'c', (char)('1' + cell_column(cell))}};
}

ShortName digit_name(Digit digit)
{
    return (ShortName){{digit_char(digit)}};
}

ShortName house_name(House house)
{
    return (ShortName){{house_letters[house / 9], (char)('1' + house % 9)}};
}

ShortName candidate_name(Candidate candidate)
{
    ShortName name = digit_name(candidate_digit(candidate));
    put(name.chars + 1, cell_name(candidate_cell(candidate)).chars);
    return name;
}

ShortName constraint_name(Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return cell_name(constraint_cell(constraint));
    ShortName name = digit_name(constraint_digit(constraint));
    put(name.chars + 1, house_name(constraint_house(constraint)).chars);
    return name;
}

Name digits_name(Digits digits)
{
    Name name;
    put_numbers(name.chars, digits);
    return name;
}

static unsigned houses_of_kind(Houses houses, int kind)
{
    return houses >> (9 * kind) & ALL_DIGITS;
}

Name houses_name(Houses houses)
{
    Name name;
    char *at = put(name.chars, "");
    for (int kind = 0; kind < 3; kind++) {
        if (!houses_of_kind(houses, kind))
            continue;
        *at++ = house_letters[kind];
        at = put_numbers(at, houses_of_kind(houses, kind));
    }
    return name;
}

Name cells_name(Cells cells)
{
    unsigned columns[9] = {0};
    unsigned rows = 0;
    FOR_EACH_CELL (cell, cells) {
        columns[cell_row(cell)] |= 1U << cell_column(cell);
        rows |= 1U << cell_row(cell);
    }
    Name name;
    char *at = put(name.chars, "");
    while (rows) {
        unsigned shared = columns[bits_first(rows)];
        unsigned alike = 0;
        FOR_EACH_BIT (row, rows)
            alike |= (unsigned)(columns[row] == shared) << row;
        rows &= ~alike;
        at = put_numbers(put(put_numbers(put(at, "r"), alike), "c"), shared);
        at = put(at, rows ? "," : "");
    }
    return name;
}

void write_candidates(Text *out, const Candidates *candidates)
{
    unsigned left = candidates_digits(candidates, ALL_CELLS);
    while (left) {
        Cells cells = candidates->with[bits_first(left)];
        Digits alike = 0;
        FOR_EACH_DIGIT (digit, left)
            if (cells_equal(candidates->with[digit], cells))
                alike |= digit_bit(digit);
        left &= ~(unsigned)alike;
        text_add(out, "%s%s%s", digits_name(alike).chars, cells_name(cells).chars, left ? "," : "");
    }
}

ShortName item_name(ItemKind kind, int item)
{
    static ShortName (*const namers[ITEM_KIND_COUNT])(int) = {
        candidate_name, cell_name, house_name, digit_name, constraint_name, number_name};
    return namers[kind](item);
}

/* Whether this placeholder comes next. If so, it is passed over. */
static bool takes(const char **format, const char *placeholder)
{
    const char *at = *format;
    while (*placeholder)
        if (*at++ != *placeholder++)
            return false;
    *format = at;
    return true;
}

static void write_placeholder(Text *out, const char **format, va_list *arguments)
{
    static const char *const items[ITEM_KIND_COUNT] = {"{candidate}", "{cell}",       "{house}",
                                                       "{digit}",     "{constraint}", "{number}"};
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        if (takes(format, items[kind])) {
            text_put(out, item_name(kind, va_arg(*arguments, int)).chars);
            return;
        }
    }
    if (takes(format, "{}"))
        text_put(out, va_arg(*arguments, const char *));
    else if (takes(format, "{digits}"))
        text_put(out, digits_name((Digits)va_arg(*arguments, int)).chars);
    else if (takes(format, "{houses}"))
        text_put(out, houses_name(va_arg(*arguments, Houses)).chars);
    else if (takes(format, "{cells}"))
        text_put(out, cells_name(va_arg(*arguments, Cells)).chars);
    else
        text_append(out, (*format)++, 1);
}

void notate(Text *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    while (*format) {
        size_t length = strcspn(format, "{");
        text_append(out, format, length);
        format += length;
        if (*format)
            write_placeholder(out, &format, &arguments);
    }
    va_end(arguments);
}

void say_all(Text *out, const char *const *strings)
{
    while (*strings)
        text_put(out, *strings++);
}

static int number_at(const char *name)
{
    return *name >= '1' && *name <= '9' ? *name - '1' : -1;
}

Cell cell_named(const char *name)
{
    if (strlen(name) != 4 || name[0] != 'r' || name[2] != 'c' || number_at(name + 1) < 0 ||
        number_at(name + 3) < 0)
        return NO_CELL;
    return cell_at(number_at(name + 1), number_at(name + 3));
}

Digit digit_named(const char *name)
{
    return strlen(name) == 1 ? number_at(name) : NO_DIGIT;
}

House house_named(const char *name)
{
    const char *letter = strlen(name) == 2 ? strchr(house_letters, name[0]) : NULL;
    if (!letter || number_at(name + 1) < 0)
        return NO_HOUSE;
    return (int)(letter - house_letters) * 9 + number_at(name + 1);
}

Candidate candidate_named(const char *name)
{
    Cell cell = number_at(name) < 0 ? NO_CELL : cell_named(name + 1);
    return cell == NO_CELL ? NO_CANDIDATE : candidate_at(cell, number_at(name));
}

Constraint constraint_named(const char *name)
{
    if (number_at(name) < 0)
        return cell_named(name) == NO_CELL ? NO_CONSTRAINT : cell_constraint(cell_named(name));
    House house = house_named(name + 1);
    return house == NO_HOUSE ? NO_CONSTRAINT : house_constraint(house, number_at(name));
}
