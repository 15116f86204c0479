#include "formats/cage_strings.h"

#include "formats/cell_groups.h"
#include "formats/link_parts.h"
#include "formats/setup.h"
#include "formats/web_link.h"

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SUM_SYMBOLS NUMERALS CAPITALS "abcdefghij"
#define POINTERS "`^'<?>,v." /* as they lie round a cell, which is the question mark */

enum {
    CAGE_NUMBERS = 256,
    FEWEST_POINTERS = 9
};

/* "3x3::k:" and a number for each cell. A 'd' between the first two colons adds the diagonals. */
static bool read_numbered_killer(Reading *reading, Slice word)
{
    bool has_diagonals = slice_skip(&word, "3x3:d:k:");
    if (!has_diagonals && !slice_skip(&word, "3x3::k:"))
        return false;
    int labels[CELL_COUNT], sums[CELL_COUNT], count = 0;
    for (Slice field; (field = slice_token(&word, ":")).length; count++) {
        int32_t number = slice_number(field);
        if (number < 0)
            return reading_refuse(reading, "cell %d of the killer is no number", count + 1);
        if (count < CELL_COUNT) {
            sums[count] = number / CAGE_NUMBERS;
            labels[count] = sums[count] ? number % CAGE_NUMBERS : -1;
        }
    }
    if (count != CELL_COUNT)
        return reading_refuse(reading, "the killer has %d cells, not 81", count);
    Setup *setup = setup_start(reading, DIGIT_COUNT);
    if (setup && has_diagonals)
        setup_add_diagonals(setup);
    if (setup)
        setup_add_cages(setup, labels, sums);
    return setup_accept(setup, LAYOUT_LINE);
}

/* One cell of a cage holds its sum, and each other points to a mate. */
static bool read_pointed_killer(Reading *reading, Slice word)
{
    size_t pointers = slice_count(word, "<>^v");
    if (word.length < CELL_COUNT - DIGIT_COUNT || word.length > CELL_COUNT + DIGIT_COUNT ||
        pointers < FEWEST_POINTERS || !slice_count(word, SUM_SYMBOLS) || slice_has(word, '?') ||
        !slice_is_all(word, SUM_SYMBOLS POINTERS))
        return false;
    if (word.length != CELL_COUNT)
        return reading_refuse(reading, "the killer has %zu cells, not 81", word.length);
    int labels[CELL_COUNT], sums[CELL_COUNT] = {0};
    groups_start(labels, CELL_COUNT);
    Setup *setup = setup_start(reading, DIGIT_COUNT);
    for (Cell cell = 0; setup && cell < CELL_COUNT; cell++) {
        const char symbol[] = {word.chars[cell], '\0'};
        if (char_is_in(*symbol, SUM_SYMBOLS)) {
            sums[cell] = (int)strcspn(SUM_SYMBOLS, symbol);
            continue;
        }
        int way = (int)strcspn(POINTERS, symbol);
        int mate = rules_step(setup->rules, cell, way / 3 - 1, way % 3 - 1);
        if (mate >= 0)
            groups_join(labels, CELL_COUNT, mate, cell);
        else
            setup_refuse(setup, "the killer's r%dc%d points out of the grid", cell_row(cell) + 1,
                         cell_column(cell) + 1);
    }
    if (setup)
        setup_add_cages(setup, labels, sums);
    return setup_accept(setup, LAYOUT_LINE);
}

bool cage_strings_is_layout(Slice labels)
{
    if (labels.length != CELL_COUNT)
        return false;
    int colours[CELL_COUNT], groups[CELL_COUNT], sizes[CELL_COUNT] = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        colours[cell] = (unsigned char)labels.chars[cell];
    groups_by_colour(groups, DIGIT_COUNT, colours);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        sizes[groups[cell]]++;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (sizes[groups[cell]] != DIGIT_COUNT)
            return false;
    return true;
}

/* The givens, and then a label for each cell. Numerals must be in one piece for each label, or they
 * could be a puzzle and its solution run together. */
static bool read_jigsaw(Reading *reading, Slice word)
{
    Slice givens = slice_head(word, CELL_COUNT), regions = slice_from(word, CELL_COUNT);
    if (regions.length != CELL_COUNT || !slice_is_all(givens, CELL_SYMBOLS))
        return false;
    int labels[CELL_COUNT], letters = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        labels[cell] = link_numeral_value(regions.chars[cell], (int)strlen(BASE_36));
        letters += char_is_letter(regions.chars[cell]) && char_lower(regions.chars[cell]) != 'x';
        if (labels[cell] < 0)
            return false;
    }
    if (!letters && !cage_strings_is_layout(regions))
        return false;
    draft_from_cells(&reading->draft, givens.chars);
    Setup *setup = setup_from_draft(reading);
    if (setup)
        setup_regions(setup, labels);
    return setup_accept(setup, LAYOUT_LINE);
}

bool cage_strings_read(Reading *reading, Slice word)
{
    return read_numbered_killer(reading, word) || read_pointed_killer(reading, word) ||
           read_jigsaw(reading, word);
}
