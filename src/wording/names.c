#include "wording/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char house_letters[] = "rcbdgxh";
static const House first_of_kind[HOUSE_KIND_COUNT + 1] = {
    FIRST_ROW,           FIRST_COLUMN,
    FIRST_BOX,           FIRST_DIAGONAL,
    FIRST_GROUP,         FIRST_EXTRA_REGION,
    FIRST_HIDDEN_WINDOW, FIRST_HIDDEN_WINDOW + MOST_HIDDEN_WINDOWS};

HouseKind house_kind(House house)
{
    HouseKind kind = KIND_ROW;
    while (house >= first_of_kind[kind + 1])
        kind++;
    return kind;
}

/* These write at `at`, terminate the string, and return its new end. */
static char *put(char *at, const char *string)
{
    while ((*at = *string++))
        at++;
    return at;
}

/* It counts from 0, and is written from 1. */
static char *put_number(char *at, int number)
{
    if (GENERAL_BUILD && number >= 9)
        *at++ = (char)('0' + (number + 1) / 10);
    *at++ = (char)(GENERAL_BUILD ? '0' + (number + 1) % 10 : '1' + number);
    *at = '\0';
    return at;
}

static char *put_numbers(char *at, unsigned numbers)
{
    bool has_commas = LARGE_BUILD || numbers > ALL_DIGITS;
    *at = '\0';
    FOR_EACH_BIT (number, numbers)
        at = put_number(has_commas && number != bits_first(numbers) ? put(at, ",") : at, number);
    return at;
}

static char *put_lettered(char *at, char letter, unsigned numbers)
{
    *at++ = letter;
    if ((LARGE_BUILD || numbers > ALL_DIGITS) && bits_several(numbers))
        return put(put_numbers(put(at, "("), numbers), ")");
    return put_numbers(at, numbers);
}

static char *put_cell(char *at, Cell cell)
{
    return put_number(put(put_number(put(at, "r"), cell_row(cell)), "c"), cell_column(cell));
}

static char *put_house(char *at, House house)
{
    HouseKind kind = house_kind(house);
    *at++ = house_letters[kind];
    return put_number(at, house - first_of_kind[kind]);
}

static ShortName number_name(int number)
{
    ShortName name;
    snprintf(name.chars, sizeof name.chars, "%d", number);
    return name;
}

ShortName cell_name(Cell cell)
{
    ShortName name = {0};
    put_cell(name.chars, cell);
    return name;
}

ShortName digit_name(Digit digit)
{
    ShortName name = {0};
    put_number(name.chars, digit);
    return name;
}

ShortName house_name(House house)
{
    ShortName name = {0};
    put_house(name.chars, house);
    return name;
}

ShortName candidate_name(Candidate candidate)
{
    ShortName name = {0};
    put_cell(put_number(name.chars, candidate_digit(candidate)), candidate_cell(candidate));
    return name;
}

ShortName constraint_name(Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return cell_name(constraint_cell(constraint));
    ShortName name = {0};
    put_house(put_number(name.chars, constraint_digit(constraint)), constraint_house(constraint));
    return name;
}

Name digits_name(Digits digits)
{
    Name name;
    put_numbers(name.chars, digits);
    return name;
}

Name houses_name(Houses houses)
{
    Name name;
    char *at = put(name.chars, "");
    while (houses) {
        HouseKind kind = house_kind(bits_first(houses));
        Houses of_kind = house_bit(first_of_kind[kind + 1] - first_of_kind[kind]) - 1;
        at = put_lettered(at, house_letters[kind],
                          (unsigned)(houses >> first_of_kind[kind] & of_kind));
        houses &= ~(of_kind << first_of_kind[kind]);
    }
    return name;
}

Name cells_name(Cells cells)
{
    unsigned columns[HOUSE_SIZE] = {0};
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
        at = put_lettered(put_lettered(at, 'r', alike), 'c', shared);
        at = put(at, rows ? "," : "");
    }
    return name;
}

void write_candidates(Text *out, const Candidates *candidates)
{
    unsigned left = digits_of(candidates);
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

/* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): its one caller starts the list. */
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
    else
        text_append(out, (*format)++, 1);
}
/* NOLINTEND(clang-analyzer-valist.Uninitialized) */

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

/* Passes over a number from 1 to `most`, and returns it counted from 0; or else -1. */
static int take_number(const char **at, int most)
{
    if (**at < '1' || **at > '9')
        return -1;
    int number = *(*at)++ - '0';
    if (**at >= '0' && **at <= '9')
        number = 10 * number + *(*at)++ - '0';
    return number <= most ? number - 1 : -1;
}

Cell cell_named(const char *name)
{
    int row = *name++ == 'r' ? take_number(&name, HOUSE_SIZE) : -1;
    int column = row >= 0 && *name++ == 'c' ? take_number(&name, HOUSE_SIZE) : -1;
    return column < 0 || *name ? NO_CELL : cell_at(row, column);
}

Digit digit_named(const char *name)
{
    Digit digit = take_number(&name, DIGIT_COUNT);
    return *name ? NO_DIGIT : digit;
}

House house_named(const char *name)
{
    const char *letter = *name ? strchr(house_letters, *name++) : NULL;
    const House *first = letter ? &first_of_kind[letter - house_letters] : NULL;
    int number = first && *first < HOUSE_COUNT ? take_number(&name, first[1] - first[0]) : -1;
    return number < 0 || *name ? NO_HOUSE : *first + number;
}

Candidate candidate_named(const char *name)
{
    Digit digit = take_number(&name, DIGIT_COUNT);
    Cell cell = digit == NO_DIGIT ? NO_CELL : cell_named(name);
    return cell == NO_CELL ? NO_CANDIDATE : candidate_at(cell, digit);
}

Constraint constraint_named(const char *name)
{
    if (*name == 'r')
        return cell_named(name) == NO_CELL ? NO_CONSTRAINT : cell_constraint(cell_named(name));
    Digit digit = take_number(&name, DIGIT_COUNT);
    House house = digit == NO_DIGIT ? NO_HOUSE : house_named(name);
    return house == NO_HOUSE ? NO_CONSTRAINT : house_constraint(house, digit);
}
