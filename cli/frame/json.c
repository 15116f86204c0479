#include "frame/json.h"

#include <assert.h>
#include <nonet.h>

/* Nearly every string is digits or an id, which need not go through the library's allocation. */
static void put_quoted(Text *out, const char *string)
{
    size_t length = strlen(string);
    bool plain = true;
    for (size_t i = 0; i < length; i++)
        plain &= (string[i] >= '-') & (string[i] <= 'z') & (string[i] != '\\');
    if (!plain) {
        text_take(out, nonet_json_string(string));
        return;
    }
    text_put_char(out, '"');
    text_append(out, string, length);
    text_put_char(out, '"');
}

static void add(Json json, const char *key, void (*put)(Text *, const char *), const char *value)
{
    Text *out = json.out;
    char closers[JSON_MAX_DEPTH];
    assert(json.depth <= sizeof closers);
    out->length -= json.depth;
    memcpy(closers, out->chars + out->length, json.depth);
    char last = out->chars[out->length - 1];
    if (last != '{' && last != '[')
        text_put_char(out, ',');
    if (key) {
        put_quoted(out, key);
        text_put_char(out, ':');
    }
    put(out, value);
    text_append(out, closers, json.depth);
}

Json json_begin(Text *out)
{
    text_put(out, "{}");
    return json_resume(out);
}

Json json_resume(Text *out)
{
    return (Json){out, 1};
}

void json_add_string(Json json, const char *key, const char *string)
{
    add(json, key, put_quoted, string);
}

void json_add_literal(Json json, const char *key, const char *literal)
{
    add(json, key, text_put, literal);
}

void json_add_number(Json json, const char *key, uint64_t number)
{
    json_add_literal(json, key, decimal(number, (char[DECIMAL_SIZE]){0}));
}

void json_add_bool(Json json, const char *key, bool truth)
{
    json_add_literal(json, key, truth ? "true" : "false");
}

Json json_add_object(Json json, const char *key)
{
    json_add_literal(json, key, "{}");
    return (Json){json.out, json.depth + 1};
}

Json json_add_list(Json json, const char *key)
{
    json_add_literal(json, key, "[]");
    return (Json){json.out, json.depth + 1};
}
