#include "wording/language/speech.h"

void speech_add(Speech *speech, int message, const List *arguments, int count)
{
    Entry *entry = arena_alloc(&speech->notepad->arena, sizeof *entry + count * sizeof(List));
    if (!entry) {
        speech->notepad->failed = true;
        return;
    }
    *entry = (Entry){.item = message, .argument_count = count};
    for (int i = 0; i < count; i++)
        entry->arguments[i] = arguments[i];
    *(speech->count++ ? &speech->last->next : &speech->first) = entry;
    speech->last = entry;
}

void list_add(List *list, int item)
{
    speech_add(list, item, NULL, 0);
}

List list_for(const Speech *speech, int kind)
{
    return (List){.notepad = speech->notepad, .kind = kind};
}

Phrases phrases_for(const Speech *speech)
{
    return list_for(speech, ITEM_MESSAGE);
}

List list_of_one(const Speech *speech, int kind, int item)
{
    List list = {.notepad = speech->notepad, .kind = kind, .lone = true};
    list_add(&list, item);
    return list;
}

List list_of_bits(const Speech *speech, int kind, Houses bits)
{
    List list = list_for(speech, kind);
    FOR_EACH_HOUSE (item, bits)
        list_add(&list, item);
    return list;
}

List list_of_cells(const Speech *speech, Cells cells)
{
    List list = {.notepad = speech->notepad, .kind = ITEM_CELL, .is_set = true};
    FOR_EACH_CELL (cell, cells)
        list_add(&list, cell);
    return list;
}

List list_of_part(const Speech *speech, ItemKind kind, const Witness *witness, const Part *part)
{
    List list = list_for(speech, kind);
    FOR_EACH_ITEM (item, witness, part, kind)
        list_add(&list, item);
    return list;
}

List list_take(List *list)
{
    List taken = *list;
    taken.count = 1;
    taken.last = taken.first;
    list->first = list->first->next;
    list->count--;
    return taken;
}

bool list_ends_with(List list, List ending)
{
    while (list.count > ending.count)
        list_take(&list);
    while (list.count == ending.count && list.count) {
        const Entry *a = list_take(&list).first, *b = list_take(&ending).first;
        if (a->item != b->item)
            return false;
        for (int i = 0; i < a->argument_count; i++)
            if (a->arguments[i].count != b->arguments[i].count ||
                !list_ends_with(a->arguments[i], b->arguments[i]))
                return false;
    }
    return list.count == ending.count;
}

int list_weight(List list)
{
    enum {
        WORDS_A_PHRASE = 4
    };
    if (list.kind != ITEM_MESSAGE)
        return list.count;
    int weight = 0;
    while (list.count) {
        const Entry *entry = list_take(&list).first;
        weight += WORDS_A_PHRASE;
        for (int i = 0; i < entry->argument_count; i++)
            weight += list_weight(entry->arguments[i]);
    }
    return weight;
}
