#include "formats/setup.h"

#include <stdlib.h>

Setup *setup_start(Reading *reading, int size)
{
    if (size < MIN_SIZE || size > MAX_SIZE) {
        reading_refuse(reading, "this is a %dx%d grid, and sizes run from 4x4 to 25x25", size,
                       size);
        return NULL;
    }
    setup_free(reading->setup);
    Setup *setup = reading->setup = calloc(1, sizeof *setup);
    if (setup)
        setup->rules = rules_new(size);
    if (!setup || !setup->rules) {
        reading->payload.failed = true;
        reading_refuse(reading, "out of memory");
        return NULL;
    }
    setup->reading = reading;
    variant_start(&setup->variant, setup->rules);
    reading->has_setup = true;
    return setup;
}

Setup *setup_from_draft(Reading *reading)
{
    Setup *setup = setup_start(reading, DIGIT_COUNT);
    const Draft *draft = &reading->draft;
    for (Cell cell = 0; setup && cell < CELL_COUNT; cell++) {
        setup_give(setup, cell, draft->givens[cell] == '.' ? 0 : draft->givens[cell] - '0');
        setup_enter(setup, cell, draft->entries[cell] == '.' ? 0 : draft->entries[cell] - '0');
        if (draft->basis == NONET_BASIS_GIVENS)
            setup->variant.struck[cell] = draft->struck[cell];
        else
            setup->variant.allowed[cell] = ALL_DIGITS & ~draft->struck[cell];
    }
    if (setup) {
        setup->variant.has_marks = draft->has_marks && draft->basis == NONET_BASIS_GIVENS;
        setup_give_lone_marks(setup);
    }
    return setup;
}

void setup_free(Setup *setup)
{
    if (!setup)
        return;
    rules_release(setup->rules);
    text_free(&setup->author);
    text_free(&setup->words);
    text_free(&setup->members);
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++)
        text_free(&setup->drawings[kind]);
    text_free(&setup->unread);
    free(setup);
}

bool setup_accept(Setup *setup, Layout layout)
{
    return !setup || setup_is_refused(setup) || reading_accept(setup->reading, layout);
}

void setup_take_status(Setup *setup, nonet_status status, Text *why)
{
    setup->reading->payload.failed |= status == NONET_ERROR_MEMORY || why->failed;
    if (status != NONET_OK && !setup_is_refused(setup))
        reading_refuse(setup->reading, "%s", text_chars(why));
    text_free(why);
}

void setup_refuse(Setup *setup, const char *format, ...)
{
    Text why = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&why, format, arguments);
    va_end(arguments);
    setup_take_status(setup, NONET_ERROR_INPUT, &why);
}

void setup_cannot_read(Setup *setup, const char *format, ...)
{
    if (setup->unread.length)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&setup->unread, format, arguments);
    va_end(arguments);
}

void setup_add_words(Setup *setup, Slice words)
{
    if (setup->words.length && words.length)
        text_put(&setup->words, "\n");
    if (words.length)
        text_append(&setup->words, words.chars, words.length);
}

int setup_digit_named(const Setup *setup, Slice text)
{
    char letter = char_lower(slice_at(text, 0));
    if (setup->rules->size > DIGIT_COUNT && text.length == 1 && char_is_letter(letter))
        return letter - 'a' + 10;
    return slice_number(text);
}

int setup_digit_of(Setup *setup, int cell, Slice text)
{
    text = slice_trim(text);
    if ((text.length <= 1 && slice_is_all(text, BLANK_SYMBOLS)) || slice_is_any(text, "-1 null"))
        return 0;
    int size = setup->rules->size, digit = setup_digit_named(setup, text);
    if (digit >= 1 && digit <= size)
        return digit;
    setup_refuse(setup, "r%dc%d is '%.*s', which is neither a digit%s nor a blank", cell / size + 1,
                 cell % size + 1, (int)slice_head(text, DIGIT_COUNT).length, text.chars,
                 size != DIGIT_COUNT && digit > 0 ? " of this grid" : "");
    return 0;
}

static bool is_new_digit(Setup *setup, int cell, int digit)
{
    int size = setup->rules->size;
    if (digit < 0 || digit > size)
        setup_refuse(setup, "r%dc%d is %d, but the digits of a %dx%d grid run from 1 to %d",
                     cell / size + 1, cell % size + 1, digit, size, size, size);
    return digit > 0 && digit <= size;
}

void setup_give(Setup *setup, int cell, int digit)
{
    if (is_new_digit(setup, cell, digit))
        setup->variant.givens[cell] = setup->variant.digits[cell] = (uint8_t)digit;
}

void setup_enter(Setup *setup, int cell, int digit)
{
    if (is_new_digit(setup, cell, digit) && !setup->variant.givens[cell])
        setup->variant.digits[cell] = (uint8_t)digit;
}

void setup_note(Setup *setup, int cell, DigitSet notes)
{
    if (notes && !setup->variant.digits[cell]) {
        setup->variant.struck[cell] = digits_up_to(setup->rules->size) & ~notes;
        setup->variant.has_marks = true;
    }
}

void setup_allow(Setup *setup, int cell, DigitSet digits)
{
    if (digits)
        setup->variant.allowed[cell] &= digits;
}

void setup_give_lone_marks(Setup *setup)
{
    for (int cell = 0; cell < setup->rules->cell_count; cell++)
        if (bits_count(setup->variant.allowed[cell]) == 1) {
            setup_give(setup, cell, bits_first(setup->variant.allowed[cell]) + 1);
            setup->variant.allowed[cell] = digits_up_to(setup->rules->size);
        }
}

/* Regions are numbered by their first cells, so that the usual boxes are known by any labels. */
void setup_regions(Setup *setup, const int *labels)
{
    Rules *rules = setup->rules;
    int seen[MAX_SIZE], first_cell[MAX_SIZE], sizes[MAX_SIZE] = {0}, count = 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int region = 0;
        while (region < count && seen[region] != labels[cell])
            region++;
        rules->region[cell] = (int8_t)(labels[cell] < 0 ? NO_REGION : region);
        if (labels[cell] < 0)
            continue;
        if (region == rules->size) {
            setup_refuse(setup, "there are more than %d regions", rules->size);
            return;
        }
        if (region == count) {
            first_cell[count] = cell;
            seen[count++] = labels[cell];
        }
        sizes[region]++;
    }
    for (int region = 0; region < count; region++)
        if (sizes[region] != rules->size)
            setup_refuse(setup, "the region at r%dc%d has %d cells, not %d",
                         first_cell[region] / rules->size + 1, first_cell[region] % rules->size + 1,
                         sizes[region], rules->size);
}

void setup_extend(Setup *setup, NewClue *made, int row, int column)
{
    int size = setup->rules->size;
    if (row >= 0 && row < size && column >= 0 && column < size)
        new_clue_add(made, row * size + column);
    else
        setup_refuse(setup, "the %s has a cell outside the grid, r%dc%d",
                     rule_info(made->clue.rule)->title, row + 1, column + 1);
}

void setup_list_digit(Setup *setup, NewClue *made, Slice text)
{
    uint8_t *room = memchr(made->clue.digits, 0, sizeof made->clue.digits);
    int32_t digit = slice_number(text);
    if (!room)
        setup_refuse(setup, "the quadruple lists more than four digits");
    else if (digit < 1 || digit > MAX_SIZE)
        setup_refuse(setup, "the quadruple lists '%.*s', which is no digit",
                     (int)slice_head(text, DIGIT_COUNT).length, text.chars);
    else
        *room = (uint8_t)digit;
}

void setup_add(Setup *setup, NewClue *made)
{
    if (setup_is_refused(setup))
        return;
    Text why = {0};
    made->clue.cells = made->cells;
    setup_take_status(setup, rules_add(setup->rules, &made->clue, &why), &why);
}

void setup_add_flag(Setup *setup, Rule rule)
{
    NewClue flag = new_clue(rule, NO_VALUE);
    setup_add(setup, &flag);
}

void setup_add_pair(Setup *setup, Rule rule, int value, int a, int b)
{
    NewClue pair = new_clue(rule, value);
    new_clue_add(&pair, a);
    new_clue_add(&pair, b);
    setup_add(setup, &pair);
}

void setup_add_diagonals(Setup *setup)
{
    setup_add_flag(setup, RULE_FALLING_DIAGONAL);
    setup_add_flag(setup, RULE_RISING_DIAGONAL);
}

/* Windows are shaped as the usual boxes, with a line of cells around each. */
void setup_add_windows(Setup *setup)
{
    int size = setup->rules->size, height = usual_box_height(size), width = size / height;
    if (height == 1)
        setup_refuse(setup, "windoku needs boxes, which a %dx%d grid lacks", size, size);
    for (int top = 1; top + height < size; top += height + 1)
        for (int left = 1; left + width < size; left += width + 1) {
            NewClue window = new_clue(RULE_EXTRA_REGION, NO_VALUE);
            for (int i = 0; i < size; i++)
                setup_extend(setup, &window, top + i / width, left + i % width);
            setup_add(setup, &window);
        }
}

void setup_bar_all_consecutive(Setup *setup)
{
    for (int i = 0, count = setup->rules->clue_count; i < count; i++) {
        Clue dot = setup->rules->clues[i];
        if (dot.rule == RULE_DIFFERENCE || dot.rule == RULE_RATIO)
            setup_add_pair(setup, RULE_WHISPERS, 2, dot.cells[0], dot.cells[1]);
    }
    setup_add_flag(setup, RULE_NON_CONSECUTIVE);
}

void setup_add_outside(Setup *setup, Clue clue, int row, int column)
{
    int size = setup->rules->size;
    bool is_at_corner = (row == -1 || row == size) && (column == -1 || column == size);
    if (is_at_corner && rule_info(clue.rule)->form == FORM_OUTSIDE)
        setup_refuse(setup, "the %s at r%dc%d stands beside no row or column",
                     rule_info(clue.rule)->title, row + 1, column + 1);
    if (row < -1 || row > size || column < -1 || column > size)
        setup_refuse(setup, "the %s at r%dc%d must stand just outside the grid",
                     rule_info(clue.rule)->title, row + 1, column + 1);
    if (setup_is_refused(setup))
        return;
    if (rule_info(clue.rule)->form == FORM_OUTSIDE) {
        clue.row_step = (int8_t)((row < 0) - (row == size));
        clue.column_step = (int8_t)((column < 0) - (column == size));
    }
    Text why = {0};
    setup_take_status(setup, rules_add_outside(setup->rules, clue, row, column, &why), &why);
}

void setup_add_cages(Setup *setup, const int *labels, const int *sums)
{
    int size = setup->rules->size;
    bool caged[MAX_GRID_CELLS] = {false};
    for (int first = 0; first < size * size; first++) {
        if (caged[first] || labels[first] < 0)
            continue;
        NewClue cage = new_clue(RULE_KILLER_CAGE, NO_VALUE);
        for (int cell = first; cell < size * size; cell++) {
            if (labels[cell] != labels[first])
                continue;
            caged[cell] = true;
            new_clue_add(&cage, cell);
            if (sums[cell] && cage.clue.value != NO_VALUE && cage.clue.value != sums[cell])
                setup_refuse(setup, "the cage at r%dc%d has two sums, %d and %d", first / size + 1,
                             first % size + 1, cage.clue.value, sums[cell]);
            cage.clue.value = sums[cell] ? sums[cell] : cage.clue.value;
        }
        if (cage.clue.value != NO_VALUE || cage.clue.cell_count > 1)
            setup_add(setup, &cage);
    }
}
