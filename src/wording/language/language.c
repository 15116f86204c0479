#include "wording/language/language.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *code;
    int (*plural)(int count);
    const char *const *messages; /* by Message */
    const char *const *labels;   /* in the order of english_labels */
} Translation;

/* It defines `translations`, with English first, and the sorted `english_labels`. */
#include "wording/language/translations.def"

#define TEXT_OF(text, ...) text
#define NAME_OF(Type, name) #name " "
#define INFO(id, ...) {#id, TEXT_OF(__VA_ARGS__, ), "" EACH_PARAMETER(NAME_OF, __VA_ARGS__)},

const MessageInfo *message_info(Message message)
{
    static const MessageInfo messages[MESSAGE_COUNT] = {
#define MESSAGE INFO
#include "wording/language/terms.def"
#define MESSAGE INFO
#include "wording/language/messages.def"
    };
    return &messages[message];
}

const char *language_code(size_t index)
{
    return index < COUNT_OF(translations) ? translations[index].code : NULL;
}

Language language_with_code(const char *code)
{
    size_t length = strcspn(code, "-_.");
    for (Language language = 0; language < COUNT_OF(translations); language++) {
        const char *known = translations[language].code;
        size_t alike = 0;
        while (known[alike] && (code[alike] | ('a' - 'A')) == known[alike])
            alike++;
        if (alike == length && !known[alike])
            return language;
    }
    return NO_LANGUAGE;
}

int language_plural(Language language, int count)
{
    return translations[language].plural(count);
}

const char *message_text(Language language, Message message)
{
    const char *text = language == ENGLISH ? NULL : translations[language].messages[message];
    return text ? text : message_info(message)->english;
}

static int compare_labels(const void *wanted, const void *label)
{
    return strcmp(wanted, *(const char *const *)label);
}

const char *label_text(Language language, const char *english)
{
    const char *const *label = language == ENGLISH
                                   ? NULL
                                   : bsearch(english, english_labels, COUNT_OF(english_labels),
                                             sizeof *english_labels, compare_labels);
    const char *text = label ? translations[language].labels[label - english_labels] : NULL;
    return text ? text : english;
}
