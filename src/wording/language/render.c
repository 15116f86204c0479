#include "wording/language/render.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules/rule.h"
#include "step/catalogue.h"
#include "wording/names.h"

/* The message that is being written. */
typedef struct {
    Text *out;
    Language language;
    const Position *pos;
    const char *parameters;
    const List *arguments;
    const char *forms; /* what the message that holds it asks for: "dative,or}" */
    bool later;        /* it is in a list, and not the first */
} Scope;

static void write_list(const Scope *outer, const List *list, const char *forms);

/* Where a word stands among words with one character between them, up to a brace; or -1. */
static int place_among(const char *words, const char *word, size_t length)
{
    for (int place = 0; *words && *words != '}'; place++) {
        size_t alike = 0;
        while (alike < length && words[alike] == word[alike])
            alike++;
        const char *end = words + alike;
        while (*end > ',' && *end != '}')
            end++;
        if (alike == length && end == words + length)
            return place;
        words = end + (*end == ' ' || *end == ',');
    }
    return -1;
}

static bool has_form(const Scope *scope, const char *form)
{
    return *scope->forms != '}' && place_among(scope->forms, form, strlen(form)) >= 0;
}

/* The bar or brace that ends the choice which starts here. */
static const char *choice_end(const char *at)
{
    for (int depth = 0; depth || (*at != '|' && *at != '}'); at++)
        depth += (*at == '{') - (*at == '}');
    return at;
}

/* What choices go by: the value of a lone number or digit, and the length of anything else. */
static int amount_of(const List *list)
{
    if (list->lone && (list->kind == ITEM_NUMBER || list->kind == ITEM_DIGIT))
        return list->first->item + (list->kind == ITEM_DIGIT);
    return list->count;
}

/* A label is an amount, or the least amount with a "+" after it, or else a form. */
static bool label_fits(const Scope *scope, const List *list, const char *label, size_t length)
{
    if (!list)
        return place_among(scope->forms, label, length) >= 0 ||
               (scope->later && place_among("later", label, length) >= 0);
    long amount = strtol(label, NULL, 10);
    return label[length - 1] == '+' ? amount_of(list) >= amount : amount_of(list) == amount;
}

/* The length of the label that a choice starts with, or 0. */
static size_t label_length(const char *choice)
{
    const char *at = choice;
    while ((*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9') || *at == '_' || *at == '+')
        at++;
    return *at == '=' ? (size_t)(at - choice) : 0;
}

/* The first choice whose label fits, or else the plural form among those that have no label. */
static const char *choose(const Scope *scope, const List *list, const char *at)
{
    int plural = list ? language_plural(scope->language, amount_of(list)) : 0;
    for (;;) {
        size_t length = label_length(at);
        if (length ? label_fits(scope, list, at, length) : plural-- == 0)
            return length ? at + length + 1 : at;
        const char *end = choice_end(at + length);
        if (*end == '}')
            return length ? end : at;
        at = end + 1;
    }
}

/* Writes up to the end of a message or of a choice, and returns that place. */
static const char *write_template(const Scope *scope, const char *at)
{
    for (;;) {
        size_t length = strcspn(at, "{|}");
        if (length)
            text_append(scope->out, at, length);
        at += length;
        if (*at != '{')
            return at;
        length = strcspn(++at, ":?}");
        int place = length ? place_among(scope->parameters, at, length) : -1;
        assert(place >= 0 || length == 0);
        const List *list = place < 0 ? NULL : &scope->arguments[place];
        at += length;
        if (*at == '?')
            at = write_template(scope, choose(scope, list, at + 1));
        else if (list)
            write_list(scope, list, at + (*at == ':'));
        while (*(at = choice_end(at)) != '}')
            at++;
        at++;
    }
}

static void write_message(Scope scope, Message message, const List *arguments)
{
    scope.parameters = message_info(message)->parameters;
    scope.arguments = arguments;
    write_template(&scope, message_text(scope.language, message));
}

static List lone(int kind, Entry *entry)
{
    return (List){.kind = kind, .count = 1, .first = entry, .lone = true};
}

static void write_constraint(const Scope *scope, Constraint constraint)
{
    Entry digit = {.item = constraint_digit(constraint)};
    Entry house = {.item = constraint_house(constraint)};
    write_message(*scope, MESSAGE_digit_in_house,
                  (List[]){lone(ITEM_DIGIT, &digit), lone(ITEM_HOUSE, &house)});
}

/* A translation of a rule's title may have forms, as a message does. */
static void write_rule(Scope scope, Rule rule)
{
    scope.parameters = "";
    write_template(&scope, label_text(scope.language, rule_info(rule)->title));
}

/* Nobody would know the further houses by their numbers. */
static void write_house_number(const Scope *scope, House house)
{
    HouseKind kind = GENERAL_BUILD ? house_kind(house) : KIND_ROW;
    if (kind == KIND_DIAGONAL)
        notate(scope->out, "{cell}-{cell}", house_cell(scope->pos, house, 0),
               house_cell(scope->pos, house, grid_size(scope->pos) - 1));
    else if (kind >= KIND_EXTRA_REGION)
        text_put(scope->out, cells_name(house_cells(scope->pos, house)).chars);
    else
        text_put(scope->out, house_name(house).chars + 1);
}

static void write_entry(const Scope *scope, int kind, Entry *entry)
{
    if (kind == ITEM_MESSAGE)
        write_message(*scope, entry->item, entry->arguments);
    else if (kind == ITEM_CONSTRAINT && !constraint_is_cell(entry->item) &&
             !has_form(scope, "short"))
        write_constraint(scope, entry->item);
    else if (kind == ITEM_NUMBER && (has_form(scope, "words") || has_form(scope, "count")))
        write_message(*scope, MESSAGE_number, (List[]){lone(kind, entry)});
    else if (kind == ITEM_DIGIT && *scope->forms != '}')
        write_message(*scope, MESSAGE_digit, (List[]){lone(kind, entry)});
    else if (kind == ITEM_TECHNIQUE)
        text_put(scope->out, technique_info(entry->item)->id);
    else if (kind == ITEM_RULE)
        write_rule(*scope, entry->item);
    else if (kind == ITEM_HOUSE_NUMBER)
        write_house_number(scope, entry->item);
    else
        text_put(scope->out, item_name(kind, entry->item).chars);
}

/* What entries that are written as one have in common: houses their kind, and the cells of a large
 * set their row. */
static int group_of(const List *list)
{
    int item = list->first->item;
    return list->kind == ITEM_HOUSE ? (int)house_kind(item) : cell_row(item);
}

static List take_group(List *list, bool grouped)
{
    List group = list_take(list);
    while (grouped && list->count && group_of(list) == group_of(&group))
        group.count += list_take(list).count;
    return group;
}

static void write_group(const Scope *scope, List group)
{
    if (group.kind == ITEM_HOUSE) {
        Message noun = MESSAGE_rows + (int)house_kind(group.first->item);
        if (noun == MESSAGE_boxes && GEOMETRY(scope->pos, is_jigsaw, false))
            noun = MESSAGE_regions;
        group.kind = ITEM_HOUSE_NUMBER;
        write_message(*scope, noun, &group);
    } else if (group.count > 1) {
        Cells cells = NO_CELLS;
        while (group.count)
            cells |= cell_bit(list_take(&group).first->item);
        text_put(scope->out, cells_name(cells).chars);
    } else {
        write_entry(scope, group.kind, group.first);
    }
}

static void write_list(const Scope *outer, const List *list, const char *forms)
{
    Scope scope = {
        .out = outer->out, .language = outer->language, .pos = outer->pos, .forms = forms};
    if (has_form(&scope, "count")) {
        write_entry(&scope, ITEM_NUMBER, &(Entry){.item = list->count});
        return;
    }
    bool grouped = list->kind == ITEM_HOUSE || (list->is_set && list->count > MOST_CELLS_TO_NAME);
    for (List left = *list; left.count; scope.later = true) {
        List group = take_group(&left, grouped);
        if (scope.later)
            write_message(scope, left.count ? MESSAGE_joint : MESSAGE_last_joint,
                          (List[]){lone(group.kind, group.first)});
        write_group(&scope, group);
    }
}

/* Drops the spaces before each line break, and the breaks that would leave a line empty. */
static void tidy_lines(Text *out, size_t start)
{
    size_t end = start;
    for (size_t at = start; at < out->length; at++) {
        while (out->chars[at] == '\n' && end > start && strchr(" \n", out->chars[end - 1]))
            end--;
        out->chars[end++] = out->chars[at];
    }
    out->chars[out->length = end] = '\0';
}

void write_speech(Text *out, const Speech *speech, Language language)
{
    out->failed |= speech->notepad->failed;
    Scope scope = {
        .out = out, .language = language, .pos = speech->notepad->pos, .forms = "sentences}"};
    bool broke_line = false;
    for (List left = *speech; left.count && !out->failed; scope.later = true) {
        size_t start = out->length;
        if (broke_line)
            text_put(out, "\n");
        else if (scope.later)
            write_message(scope, MESSAGE_joint, NULL);
        size_t sentence = out->length;
        write_list(&scope, (List[]){list_take(&left)}, "}");
        /* What follows a list or a numbered move starts a line of its own. */
        broke_line = !out->failed && strchr(text_chars(out) + sentence, '\n');
        if (broke_line)
            tidy_lines(out, start);
    }
}

void write_speech_on_one_line(Text *out, const Speech *speech, Language language)
{
    Text lines = {0};
    write_speech(&lines, speech, language);
    for (const char *line = text_chars(&lines); *line; line += strspn(line, "\n- ")) {
        size_t length = strcspn(line, "\n");
        bool runs_on = line[length] && length;
        bool has_stop = runs_on && line[length - 1] == '.';
        text_append(out, line, length - has_stop);
        text_put(out, has_stop ? ", " : runs_on ? " " : "");
        line += length;
    }
    out->failed |= lines.failed;
    text_free(&lines);
}
