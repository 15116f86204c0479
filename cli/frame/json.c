#include "frame/json.h"

#include <assert.h>
#include <jansson.h>

#include "frame/ending.h"

enum {
    MOST_PUNCTUATION = 6 /* a comma, a colon and two pairs of quotes */
};

static char *put_between(char *at, const char *quote, const char *chars, size_t length)
{
    *at = *quote;
    at = mempcpy(at + (*quote != '\0'), chars, length);
    *at = *quote;
    return at + (*quote != '\0');
}

/* It grows the text once, as solve's answers take little longer to find than to write. */
static void add(Json json, const char *key, const char *quote, const char *value, size_t length)
{
    size_t key_length = key ? strlen(key) : 0;
    char *at = text_extend(json.out, key_length + length + MOST_PUNCTUATION) - json.depth;
    char closers[JSON_MAX_DEPTH];
    assert(json.depth <= sizeof closers);
    memcpy(closers, at, json.depth);
    if (at[-1] != '{' && at[-1] != '[')
        *at++ = ',';
    if (key) {
        at = put_between(at, "\"", key, key_length);
        *at++ = ':';
    }
    at = mempcpy(put_between(at, quote, value, length), closers, json.depth);
    *at = '\0';
    json.out->length = (size_t)(at - json.out->chars);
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

/* Nearly every string is a grid or an id, which need not go through the library's allocation. */
void json_add_string(Json json, const char *key, const char *string)
{
    size_t length = strspn(string, ".0123456789");
    while (string[length] >= '-' && string[length] <= 'z' && string[length] != '\\')
        length++;
    if (!string[length]) {
        add(json, key, "\"", string, length);
        return;
    }
    char *quoted = must(nonet_json_string(string));
    json_add_literal(json, key, quoted);
    nonet_free(quoted);
}

void json_add_literal(Json json, const char *key, const char *literal)
{
    add(json, key, "", literal, strlen(literal));
}

void json_add_number(Json json, const char *key, uint64_t number)
{
    json_add_literal(json, key, DECIMAL(number));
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

void json_add_parts(Json json, const char *key, const char *text, const char *separator)
{
    Json list = json_add_list(json, key);
    while (*text) {
        size_t length = strcspn(text, separator);
        Text part = {0};
        text_append(&part, text, length);
        json_add_string(list, NULL, text_chars(&part));
        text_free(&part);
        text += length + (text[length] != '\0');
    }
}

json_t *json_take(char *text)
{
    json_t *value = must(json_loads(must(text), JSON_DECODE_ANY, NULL));
    nonet_free(text);
    return value;
}
