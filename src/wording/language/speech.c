#include "wording/language/speech.h"

void speech_add(Speech *speech, int message, const List *arguments, int count)
{
    Entry *entry = arena_alloc(&speech->notepad->arena, sizeof *entry + count * sizeof(List));
    if (!entry) {
        speech->notepad->failed = true;
        return;
    }
    *entry = (Entry){.item = message};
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

List list_of_bits(const Speech *speech, int kind, uint32_t bits)
{
    List list = list_for(speech, kind);
    FOR_EACH_BIT (item, bits)
        list_add(&list, item);
    return list;
}

List list_of_cells(const Speech *speech, Cells cells)
{
    List list = list_for(speech, ITEM_CELL);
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
