#include "api/request_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/setting.h"

enum {
    MAX_DIGITS = 9,
    WORD_SIZE = 24
};

/* Reads a text that holds one value and nothing else. */
typedef bool ValueReader(const char *text, size_t length, uint32_t *value);

static bool read_number(const char *text, size_t length, uint32_t *value)
{
    *value = (uint32_t)strtoul(text, NULL, 10);
    return length > 0 && length <= MAX_DIGITS && strspn(text, "0123456789") >= length;
}

static bool read_tenths(const char *text, size_t length, uint32_t *value)
{
    size_t point = strcspn(text, ".,");
    uint32_t tenths = 0;
    if (point < length && (length != point + 2 || !read_number(text + point + 1, 1, &tenths)))
        return false;
    bool read = read_number(text, point < length ? point : length, value) && *value < 100;
    *value = *value * 10 + tenths;
    return read;
}

/* Copies a word in lower case, with hyphens for spaces and underscores. */
static const char *plain_word(const char *text, size_t length, char word[WORD_SIZE])
{
    size_t kept = length < WORD_SIZE ? length : 0;
    for (size_t i = 0; i < kept; i++)
        word[i] = (char)(text[i] == ' ' || text[i] == '_' ? '-' : tolower((unsigned char)text[i]));
    word[kept] = '\0';
    return word;
}

static bool read_level(const char *text, size_t length, uint32_t *value)
{
    *value = level_named(plain_word(text, length, (char[WORD_SIZE]){0}));
    return *value < LEVEL_COUNT;
}

/* "A-B", "A-", "-B" or "A". */
static bool read_range(const char *text, ValueReader *read, Range *range)
{
    *range = ANY_NUMBER;
    size_t first = strcspn(text, "-");
    const char *last = text[first] ? text + first + 1 : text;
    return (first || *last) && (!first || read(text, first, &range->least)) &&
           (!*last || read(last, strlen(last), &range->most)) && range->least <= range->most;
}

static bool read_cells(const char *text, const char *layout, Cells *pattern)
{
    *pattern = NO_CELLS;
    int count = 0;
    for (; *text; text++) {
        if (isspace((unsigned char)*text) || strchr(layout, *text))
            continue;
        if (count == CELL_COUNT)
            return false;
        if (!strchr(".0_-", *text))
            *pattern |= cell_bit(count);
        count++;
    }
    return count == CELL_COUNT && !cells_empty(*pattern);
}

/* A dash may be a blank and a star a clue, unless they rule the lines of a drawn grid. */
static bool read_pattern(const char *text, Cells *pattern)
{
    return read_cells(text, "|,;", pattern) || read_cells(text, "|,;-+*=", pattern);
}

static bool read_techniques(const char *text, TechniqueSet *set)
{
    *set = (TechniqueSet){0};
    return !techniques_select(set, text);
}

static const char *unless(bool read, const char *fault)
{
    return read ? NULL : fault;
}

/* "6" or "6x6". */
static bool read_size(const char *text, int *size)
{
    size_t length = strcspn(text, "xX");
    uint32_t side;
    if (!read_number(text, length, &side) || side < MIN_SIZE || side > MAX_SIZE)
        return false;
    *size = (int)side;
    return !text[length] ||
           (strlen(text) == 2 * length + 1 && memcmp(text, text + length + 1, length) == 0);
}

const char *request_read_kind(Request *request, const char *name, const char *value)
{
    if (strcmp(name, "size") == 0)
        return unless(read_size(value, &request->kind.size), "it takes a number from 4 to 25");
    if (strcmp(name, "rules") == 0)
        return unless(kind_read_rules(&request->kind, value),
                      "it takes f-puzzles keys, and x, windoku, jigsaw, killer, thermo, arrow, "
                      "whispers, renban, kropki, xv, odd-even, full-kropki, full-xv, consecutive, "
                      "sandwich, anti-knight, anti-king, non-consecutive or disjoint, with commas "
                      "between");
    if (strcmp(name, "clues") == 0 && request->kind.size > HOUSE_SIZE)
        return unless(read_range(value, read_number, &request->clues),
                      "it takes a number, or a range such as 100-120");
    return request_read(request, name, value);
}

const char *request_read(Request *request, const char *name, const char *value)
{
    Range *const ratings[] = {&request->se, &request->ep, &request->ed};
    bool *const flags[] = {&request->minimal, &request->pearl, &request->diamond};
    int which;
    char word[WORD_SIZE];
    plain_word(value, strlen(value), word);
    if (strcmp(name, "level") == 0)
        return unless(read_range(value, read_level, &request->levels),
                      "it takes beginner, easy, medium, hard, expert, master, extreme, or a range "
                      "such as easy-hard");
    if (strcmp(name, "score") == 0)
        return unless(read_range(value, read_number, &request->scores),
                      "it takes a range such as 400-600, 400- or -600");
    if (setting_choice(name, "se ep ed", &which))
        return unless(read_range(value, read_tenths, ratings[which]),
                      "it takes a range such as 7.1-8.0, 9- or -2.5");
    if (strcmp(name, "bxb") == 0)
        return unless(read_range(value, read_number, &request->bxb),
                      "it takes a number, or a range such as 2-4 or 3-");
    if (strcmp(name, "clues") == 0)
        return unless(read_range(value, read_number, &request->clues) &&
                          request->clues.least <= CELL_COUNT,
                      "it takes a number up to 81, or a range such as 22-26, 30- or -21");
    if (setting_choice(name, "minimal pearl diamond", &which)) {
        *flags[which] = strcmp(word, "yes") == 0;
        return unless(*flags[which] || strcmp(word, "no") == 0, "it takes yes or no");
    }
    if (strcmp(name, "symmetry") == 0)
        return unless(symmetry_named(word, &request->symmetry),
                      "it takes none, rotate180, rotate90, horizontal, vertical, diagonal, "
                      "antidiagonal, both-axes, both-diagonals or dihedral");
    if (strcmp(name, "pattern") == 0)
        return unless(read_pattern(value, &request->pattern),
                      "it takes 81 cells, with . or 0 for a blank and x for a clue");
    if (strcmp(name, "technique") == 0 || strcmp(name, "only") == 0)
        return unless(read_techniques(value, *name == 't' ? &request->needed : &request->known),
                      "it takes ids, names, families or levels of techniques");
    if (strcmp(name, "work-limit") == 0)
        return unless(read_number(value, strlen(value), &request->work_limit) &&
                          request->work_limit,
                      "it takes a number from 1 to 999999999");
    return "there is no such setting";
}
