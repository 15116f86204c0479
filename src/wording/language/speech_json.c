#include "wording/language/speech_json.h"

#include <string.h>

#include "rules/rule.h"
#include "step/catalogue.h"
#include "wording/language/messages.h"
#include "wording/names.h"

static void write_list(Text *out, List list);

static void write_message(Text *out, const Entry *entry)
{
    const MessageInfo *info = message_info(entry->item);
    notate(out, "{\"id\":\"{}\",\"arguments\":{", info->id);
    const char *name = info->parameters;
    for (int i = 0; i < entry->argument_count; i++) {
        int length = (int)strcspn(name, " ");
        text_add(out, "%s\"%.*s\":", i ? "," : "", length, name);
        write_list(out, entry->arguments[i]);
        name += length + 1;
    }
    text_put(out, "}}");
}

static void write_list(Text *out, List list)
{
    text_put(out, list.lone ? "" : "[");
    while (list.count) {
        const Entry *entry = list_take(&list).first;
        if (list.kind == ITEM_MESSAGE)
            write_message(out, entry);
        else if (list.kind == ITEM_DIGIT || list.kind == ITEM_NUMBER)
            notate(out, "{number}", entry->item + (list.kind == ITEM_DIGIT));
        else if (list.kind == ITEM_RULE)
            notate(out, "\"{}\"", rule_info(entry->item)->title);
        else
            notate(out, "\"{}\"",
                   list.kind == ITEM_TECHNIQUE ? technique_info(entry->item)->id
                                               : item_name(list.kind, entry->item).chars);
        text_put(out, list.count ? "," : "");
    }
    text_put(out, list.lone ? "" : "]");
}

void write_speech_json(Text *out, const Speech *speech)
{
    out->failed |= speech->notepad->failed;
    write_list(out, *speech);
}
