#include "learn/language.h"

#include <strings.h>

static const Value language_value = {.placeholder = "CODE", .word_at = nonet_language_code};

const Option language_options[] = {
    {"language", &language_value, "The language of the answers (default en)", 0}, {0}};

const Option message_options[] = {
    {"messages", NULL, "In JSON, add each sentence as a message's id and arguments", 0}, {0}};

static const char *language = "en";
static bool adds_messages;

void language_choose(const Call *call)
{
    language = option_text(call, "language", "en");
    /* The library also takes "de-AT". What it refuses gets the usual advice. */
    if (!nonet_translate(language, ""))
        option_choice(call, "language", 0);
    for (size_t i = 0; nonet_language_code(i); i++)
        if (strncasecmp(language, nonet_language_code(i), strcspn(language, "-_.")) == 0)
            language = nonet_language_code(i);
    adds_messages = option_given(call, "messages");
    if (adds_messages && !option_given(call, "json"))
        usage_error(call, "--messages goes with --json");
}

const char *chosen_language(void)
{
    return language;
}

void language_apply(nonet_options *options)
{
    nonet_options_set(options, "language", language);
    nonet_options_set(options, "messages", adds_messages ? "yes" : "no");
}

const char *translated(const char *english)
{
    return nonet_translate(language, english);
}

void put_filled(Text *out, const char *pattern, const char *const *values)
{
    for (const char *gap; *values && (gap = strstr(pattern, "{}")); pattern = gap + 2) {
        text_append(out, pattern, (size_t)(gap - pattern));
        text_put(out, *values++);
    }
    text_put(out, pattern);
}

/* In UTF-8, characters from U+3000 up start with these bytes. Those that we print are all wide. */
size_t columns_of(const char *text, size_t length)
{
    size_t columns = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        columns += byte >= 0xe3 ? 2 : (byte & 0xc0) != 0x80;
    }
    return columns;
}

void put_padded(Text *out, const char *text, size_t columns)
{
    text_put(out, text);
    for (size_t used = columns_of(text, strlen(text)); used < columns; used++)
        text_put_char(out, ' ');
}
