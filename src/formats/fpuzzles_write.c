#include <stdlib.h>

#include "formats/escape.h"
#include "formats/fpuzzles.h"
#include "formats/fpuzzles_look.h"
#include "formats/write_cells.h"
#include "rules/marks.h"
#include "rules/rule.h"

/* A comma, unless this is the first member of a list or an object. */
static void part(Text *text)
{
    if (text->length && !char_is_in(text->chars[text->length - 1], "[{"))
        text_put_char(text, ',');
}

static void write_key(Text *text, const char *key)
{
    part(text);
    text_add(text, "\"%s\":", key);
}

static void write_marks(Text *text, const char *key, DigitSet digits)
{
    write_key(text, key);
    text_put(text, "[");
    for (int digit = 1; digit <= MAX_SIZE; digit++)
        if (digits & digit_set_of(digit)) {
            part(text);
            text_put_number(text, (uint64_t)digit);
        }
    text_put(text, "]");
}

static void write_cell(Text *text, const Variant *variant, int cell)
{
    int size = variant->rules->size, height = usual_box_height(size);
    int box = cell / size / height * height + cell % size / (size / height);
    int region = (int)variant->rules->region[cell];
    if (variant->digits[cell])
        text_add(text, "\"value\":%d%s", variant->digits[cell],
                 variant->givens[cell] ? ",\"given\":true" : "");
    if (region != box) {
        write_key(text, "region");
        text_add(text, region == NO_REGION ? "null" : "%d", region);
    }
    if (!variant->givens[cell] && variant->allowed[cell] != digits_up_to(size))
        write_marks(text, "givenPencilMarks", variant->allowed[cell]);
    if (variant->digits[cell] || (!variant->has_marks && variant->allowed[cell]))
        return;
    DigitSet candidates = variant_candidates(variant, cell);
    if (candidates) {
        write_marks(text, "centerPencilMarks", candidates);
    } else {
        write_key(text, "noCandidates");
        text_put(text, "true");
    }
}

static void write_name(Text *text, int row, int column)
{
    text_add(text, "\"R%dC%d\"", row + 1, column + 1);
}

static void write_names(Text *text, int size, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++) {
        part(text);
        write_name(text, cells[i] / size, cells[i] % size);
    }
}

static void write_cells(Text *text, const char *key, int size, const uint16_t *cells, int count)
{
    write_key(text, key);
    text_put(text, "[");
    write_names(text, size, cells, count);
    text_put(text, "]");
}

/* The cell of an arrow's bulb from which its shaft is drawn. */
static const uint16_t *nearest_to_shaft(const Clue *clue, int size)
{
    const uint16_t *nearest = NULL;
    int least = 0, shaft = clue->cells[clue->head_count];
    for (const uint16_t *cell = clue->cells; cell < clue->cells + clue->head_count; cell++) {
        int distance = abs(*cell / size - shaft / size) + abs(*cell % size - shaft % size);
        if (!nearest || distance < least) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

static void write_path(Text *text, int size, const Clue *clue)
{
    text_put(text, "\"lines\":[[");
    if (clue->head_count)
        write_names(text, size, nearest_to_shaft(clue, size), 1);
    write_names(text, size, clue->cells + clue->head_count, clue->cell_count - clue->head_count);
    text_put(text, "]]");
}

static void write_place(Text *text, int size, const Clue *clue)
{
    write_key(text, "cell");
    write_name(text, clue->cells[0] / size - clue->row_step,
               clue->cells[0] % size - clue->column_step);
}

static void write_clue(Text *text, int size, const Clue *clue)
{
    switch (rule_info(clue->rule)->form) {
    case FORM_CELL:
    case FORM_OUTSIDE:
        write_place(text, size, clue);
        break;
    case FORM_DIAGONAL:
        write_place(text, size, clue);
        write_cells(text, "cells", size, clue->cells, clue->cell_count);
        text_add(text, ",\"direction\":\"%c%c\"", clue->row_step > 0 ? 'D' : 'U',
                 clue->column_step > 0 ? 'R' : 'L');
        break;
    case FORM_TWINS:
        write_cells(text, "cells", size, clue->cells, clue->head_count);
        write_cells(text, "cloneCells", size, clue->cells + clue->head_count, clue->head_count);
        break;
    case FORM_ARROW:
        write_path(text, size, clue);
        write_cells(text, "cells", size, clue->cells, clue->head_count);
        break;
    case FORM_LINE:
        write_path(text, size, clue);
        break;
    default:
        write_cells(text, "cells", size, clue->cells, clue->cell_count);
    }
    for (int i = 0; i < COUNT_OF(clue->digits) && clue->digits[i]; i++)
        text_add(text, "%s%d", i ? "," : ",\"values\":[", clue->digits[i]);
    text_put(text, clue->digits[0] ? "]" : "");
    if (clue->rule == RULE_XV)
        text_add(text, ",\"value\":\"%c\"", clue->value == 10 ? 'X' : 'V');
    else if (clue->value != NO_VALUE)
        text_add(text, ",\"value\":\"%d\"", clue->value);
}

static void write_rule(Text *text, const Rules *rules, Rule rule)
{
    write_key(text, rule_info(rule)->key);
    if (rule_info(rule)->form == FORM_FLAG) {
        text_put(text, "true");
        return;
    }
    text_put(text, "[");
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        if (clue->rule == rule) {
            part(text);
            text_put(text, "{");
            write_clue(text, rules->size, clue);
            text_put(text, "}");
        }
    text_put(text, "]");
}

static void write_rules(Text *text, const Rules *rules)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(rules->used, rule) && rule_info(rule)->form != FORM_NEGATIVE)
            write_rule(text, rules, rule);
    int negatives = 0;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(rules->used, rule) && rule_info(rule)->form == FORM_NEGATIVE)
            text_add(text, "%s\"%s\"", negatives++ ? "," : ",\"negative\":[", rule_info(rule)->key);
    text_put(text, negatives ? "]" : "");
}

static void write_string(Text *text, const char *key, const char *string)
{
    if (string && *string) {
        write_key(text, key);
        escape_json(text, string);
    }
}

static void write_drawings(Text *text, const Variant *variant, const Extras *extras, bool for_link)
{
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++) {
        Text list = {0};
        text_put(&list, extras->drawings[kind] ? extras->drawings[kind] : "");
        if (for_link)
            fpuzzles_look_drawings(&list, variant, kind);
        if (list.length)
            text_add(text, ",\"%s\":[%s]", drawn_key(kind), list.chars);
        text->failed |= list.failed;
        text_free(&list);
    }
}

/* "unread" is Nonet's own key. It is false where the words have been found to add no rule. */
static void write_object(Text *text, const Variant *variant, const char *title, bool for_link)
{
    const Rules *rules = variant->rules;
    const Extras *extras = rules->extras ? rules->extras : &(Extras){0};
    Text words = {0};
    if (extras->words)
        text_put(&words, extras->words);
    else if (for_link)
        fpuzzles_look_words(&words, variant);

    text_add(text, "{\"size\":%d", rules->size);
    write_string(text, "title", title);
    write_string(text, "author", extras->author);
    write_string(text, "ruleset", words.chars);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        text_put(text, cell == 0 ? ",\"grid\":[[{" : cell % rules->size ? "},{" : "}],[{");
        write_cell(text, variant, cell);
    }
    text_put(text, "}]]");
    write_rules(text, rules);
    write_drawings(text, variant, extras, for_link);
    if (extras->members)
        text_add(text, ",%s", extras->members);
    write_string(text, "unread", rules->unread);
    text_put(text, !rules->unread && words.length ? ",\"unread\":false}" : "}");
    text->failed |= words.failed;
    text_free(&words);
}

void fpuzzles_write(Text *text, const Variant *variant, const char *title)
{
    write_object(text, variant, title, false);
}

void fpuzzles_write_for_link(Text *text, const Variant *variant, const char *title)
{
    write_object(text, variant, title, true);
}

void fpuzzles_write_puzzle(Text *text, const Puzzle *puzzle, const char *title)
{
    if (puzzle->variant) {
        fpuzzles_write(text, puzzle->variant, title);
        return;
    }
    Rules boxed = {.size = DIGIT_COUNT, .cell_count = CELL_COUNT};
    rules_set_boxes(&boxed, usual_box_height(DIGIT_COUNT));
    Variant variant;
    variant_start(&variant, &boxed);

    const Position *pos = &puzzle->position;
    bool is_sukaku = puzzle->basis == NONET_BASIS_PENCIL_MARKS;
    Position start = puzzle_start(puzzle);
    variant.has_marks = is_sukaku ? !candidates_equal(&start.candidates, &pos->candidates)
                                  : write_has_marks(puzzle);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        variant.digits[cell] = (uint8_t)(pos->value[cell] + 1);
        variant.givens[cell] = cells_has(pos->givens, cell) ? variant.digits[cell] : 0;
        variant.allowed[cell] = is_sukaku ? puzzle->allowed[cell] : ALL_DIGITS;
        variant.struck[cell] = ALL_DIGITS & ~pos->digits[cell];
    }
    fpuzzles_write(text, &variant, title);
}
