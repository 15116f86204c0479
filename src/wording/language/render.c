#include "wording/language/render.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "step/catalogue.h"
#include "wording/names.h"

#define WORD_CHARS "abcdefghijklmnopqrstuvwxyz0123456789_"

/* The message that is being written. */
typedef struct {
    Text *out;
    Language language;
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
        size_t own = 0;
        while (words[own] > ',' && words[own] != '}')
            own++;
        if (own == length && memcmp(words, word, length) == 0)
            return place;
        words += own + (words[own] == ' ' || words[own] == ',');
    }
    return -1;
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

/* The first choice whose label fits, or else the plural form among those that have no label. */
static const char *choose(const Scope *scope, const List *list, const char *at)
{
    int plural = list ? language_plural(scope->language, amount_of(list)) : 0;
    for (;;) {
        size_t length = strspn(at, WORD_CHARS "+");
        const char *end = choice_end(at);
        bool labelled = length && at[length] == '=';
        if (labelled && label_fits(scope, list, at, length))
            return at + length + 1;
        if (!labelled && (plural-- == 0 || *end == '}'))
            return at;
        if (*end == '}')
            return end;
        at = end + 1;
    }
}

/* Writes up to the end of a message or of a choice. */
static void write_template(const Scope *scope, const char *at)
{
    for (;;) {
        size_t length = strcspn(at, "{|}");
        text_append(scope->out, at, length);
        at += length;
        if (*at++ != '{')
            return;
        length = strcspn(at, ":?}");
        int place = place_among(scope->parameters, at, length);
        assert(place >= 0 || length == 0);
        const List *list = place < 0 ? NULL : &scope->arguments[place];
        at += length;
        if (*at == '?')
            write_template(scope, choose(scope, list, at + 1));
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

static void write_entry(const Scope *scope, int kind, Entry *entry)
{
    if (kind == ITEM_MESSAGE)
        write_message(*scope, entry->item, entry->arguments);
    else if (kind == ITEM_CONSTRAINT && !constraint_is_cell(entry->item))
        write_constraint(scope, entry->item);
    else if ((kind == ITEM_NUMBER || kind == ITEM_DIGIT) && *scope->forms != '}')
        write_message(*scope, kind == ITEM_NUMBER ? MESSAGE_number : MESSAGE_digit,
                      (List[]){lone(kind, entry)});
    else if (kind == ITEM_TECHNIQUE)
        text_put(scope->out, technique_info(entry->item)->id);
    else if (kind == ITEM_HOUSE_NUMBER)
        text_put(scope->out, house_name(entry->item).chars + 1);
    else
        text_put(scope->out, item_name(kind, entry->item).chars);
}

/* The houses of one kind at the head of a list share their noun. Returns how many there are. */
static int count_alike(const Entry *entry)
{
    int count = 1;
    while (entry->next && house_kind(entry->next->item) == house_kind(entry->item)) {
        entry = entry->next;
        count++;
    }
    return count;
}

static void write_list(const Scope *outer, const List *list, const char *forms)
{
    Scope scope = {.out = outer->out, .language = outer->language, .forms = forms};
    if (strncmp(forms, "count}", 6) == 0) {
        scope.forms = "words}";
        write_entry(&scope, ITEM_NUMBER, &(Entry){.item = list->count});
        return;
    }
    Entry *entry = list->first;
    for (int left = list->count; left > 0; scope.later = true) {
        int taken = list->kind == ITEM_HOUSE ? count_alike(entry) : 1;
        left -= taken;
        if (scope.later)
            write_message(scope, left ? MESSAGE_joint : MESSAGE_last_joint, NULL);
        if (list->kind == ITEM_HOUSE)
            write_message(scope, MESSAGE_rows + house_kind(entry->item),
                          &(List){.kind = ITEM_HOUSE_NUMBER, .count = taken, .first = entry});
        else
            write_entry(&scope, list->kind, entry);
        while (taken--)
            entry = entry->next;
    }
}

void write_speech(Text *out, const Speech *speech, Language language)
{
    out->failed |= speech->notepad->failed;
    if (!out->failed)
        write_list(&(Scope){.out = out, .language = language}, speech, "sentences}");
}
