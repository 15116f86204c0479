#include "wording/names.h"

#include <string.h>

static const char house_letters[] = "rcb";
static const char *const house_nouns[] = {"row", "column", "box"};
static const char *const house_plurals[] = {"rows", "columns", "boxes"};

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

/* What goes after an entry of a list that has `left` more to come. */
static char *put_separator(char *at, int left, const char *conjunction)
{
    if (left == 1)
        return put(put(put(at, " "), conjunction), " ");
    return put(at, left ? ", " : "");
}

static char *put_number_list(char *at, unsigned numbers, const char *conjunction)
{
    int left = bits_count(numbers);
    *at = '\0';
    FOR_EACH_BIT (number, numbers)
        at = put_separator(put_numbers(at, 1U << number), --left, conjunction);
    return at;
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

Name house_words(House house)
{
    Name name;
    put_numbers(put(put(name.chars, house_nouns[house / 9]), " "), 1U << house % 9);
    return name;
}

Name houses_words(Houses houses)
{
    int kinds_left = !!(houses & ALL_ROWS) + !!(houses & ALL_COLUMNS) + !!(houses & ALL_BOXES);
    Name name;
    char *at = put(name.chars, "");
    for (int kind = 0; kind < 3; kind++) {
        unsigned numbers = houses_of_kind(houses, kind);
        if (!numbers)
            continue;
        at = put(put(at, bits_count(numbers) > 1 ? house_plurals[kind] : house_nouns[kind]), " ");
        at = put_separator(put_number_list(at, numbers, "and"), --kinds_left, "and");
    }
    return name;
}

Name cells_words(Cells cells, const char *conjunction)
{
    int left = cells_count(cells);
    Name name;
    char *at = put(name.chars, "");
    FOR_EACH_CELL (cell, cells)
        at = put_separator(put(at, cell_name(cell).chars), --left, conjunction);
    return name;
}

Name digits_words(Digits digits, const char *conjunction)
{
    Name name;
    put_number_list(name.chars, digits, conjunction);
    return name;
}

Name constraint_words(Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return cells_words(constraint_cells(constraint), "and");
    Name name;
    char *at = put_numbers(put(name.chars, "the "), constraint_digits(constraint));
    put(put(at, " in "), house_words(constraint_house(constraint)).chars);
    return name;
}

const char *number_word(int number)
{
    static const char *const words[] = {
        "no",   "one", "two",    "three",  "four",     "five",     "six",     "seven",  "eight",
        "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"};
    return number >= 0 && number < COUNT_OF(words) ? words[number] : "many";
}

const char *article_for(Digit digit)
{
    return digit_char(digit) == '8' ? "an" : "a";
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
