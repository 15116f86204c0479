/* The values of options, checked. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "frame/call.h"
#include "frame/text.h"

enum {
    SEED_BITS = 53 /* so that a drawn seed survives as a JSON number */
};

const char *option_repeat(const Call *call, const char *name, size_t index)
{
    for (size_t i = 0; i < call->setting_count; i++)
        if (strcmp(call->settings[i].option->name, name) == 0 && index-- == 0)
            return call->settings[i].value;
    return NULL;
}

static const Setting *last_setting(const Call *call, const char *name)
{
    for (size_t i = call->setting_count; i-- > 0;)
        if (strcmp(call->settings[i].option->name, name) == 0)
            return &call->settings[i];
    return NULL;
}

const char *option_text(const Call *call, const char *name, const char *fallback)
{
    const Setting *setting = last_setting(call, name);
    return setting ? setting->value : fallback;
}

bool option_given(const Call *call, const char *name)
{
    return option_text(call, name, NULL) != NULL;
}

bool call_read_number(const char **text, uint64_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

uint64_t option_number(const Call *call, const char *name, uint64_t fallback, uint64_t least,
                       uint64_t most)
{
    const char *value = option_text(call, name, NULL);
    if (!value)
        return fallback;
    const char *rest = value;
    uint64_t number;
    if (call_read_number(&rest, &number) && !*rest && number >= least && number <= most)
        return number;
    usage_error(call, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                least, most, value);
}

void option_range(const Call *call, const char *name, uint64_t *least, uint64_t *most)
{
    const char *value = option_text(call, name, NULL);
    if (!value)
        return;
    const char *rest = value;
    uint64_t first = *least, last = *most;
    bool read = *rest == '-' ? rest[1] != '\0' : call_read_number(&rest, &first);
    if (*rest != '-')
        last = first;
    else if (*++rest)
        read = read && call_read_number(&rest, &last);
    if (!read || *rest || first > last)
        usage_error(call, "--%s takes a range such as 20-25, 20- or -25, not '%s'", name, value);
    if (first < *least)
        usage_error(call, "--%s starts at %" PRIu64 " or above, not '%s'", name, *least, value);
    if (last > *most)
        usage_error(call, "--%s ends at %" PRIu64 " or below, not '%s'", name, *most, value);
    *least = first;
    *most = last;
}

int option_choice(const Call *call, const char *name, int fallback)
{
    const Setting *setting = last_setting(call, name);
    if (!setting)
        return fallback;
    const Value *choices = setting->option->value;
    const char *word;
    for (int i = 0; (word = value_word(choices, i)); i++)
        if (strcasecmp(setting->value, word) == 0)
            return i;

    Text advice = {0};
    const char *nearest = nearest_word(setting->value, choices);
    if (nearest)
        text_add(&advice, "; did you mean %s? The choices are ", nearest);
    else
        text_put(&advice, ". The choices are ");
    for (size_t i = 0; (word = value_word(choices, i)); i++)
        text_add(&advice, "%s%s", i ? ", " : "", word);
    usage_error(call, "--%s cannot be '%s'%s.", name, setting->value, text_string(&advice));
}

const char *option_word(const Call *call, const char *name, const char *fallback)
{
    const Setting *setting = last_setting(call, name);
    return setting ? value_word(setting->option->value, option_choice(call, name, 0)) : fallback;
}

uint64_t option_seed(const Call *call)
{
    if (option_given(call, "seed"))
        return option_number(call, "seed", 0, 0, UINT64_MAX);
    if (option_given(call, "shard") || option_given(call, "resume"))
        usage_error(call, "--shard and --resume need a --seed, so that all the runs agree");
    uint64_t seed;
    if (getentropy(&seed, sizeof seed) != 0)
        fail("cannot draw a seed: %s", strerror(errno));
    seed >>= 64 - SEED_BITS;
    report("seed %" PRIu64, seed);
    return seed;
}
