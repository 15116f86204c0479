/* The command's one JSON writer. What it has written is whole after every call: a value goes in
 * before the brackets that close its container, so nothing is ever left to close. Adding to a
 * container ends the use of all that lie inside it. */
#pragma once

#include <stdbool.h>

#include "frame/text.h"

enum {
    JSON_MAX_DEPTH = 8
};

/* An object or list at the end of a text. */
typedef struct {
    Text *out;
    size_t depth; /* how many brackets follow its last value */
} Json;

/* Appends an empty object. */
Json json_begin(Text *out);

/* The object with which the text ends, such as one that the library wrote. */
Json json_resume(Text *out);

/* A key needs no escapes, and in a list is NULL. Bytes of a string that are not UTF-8 become
 * U+FFFD. */
void json_add_string(Json json, const char *key, const char *string);
void json_add_number(Json json, const char *key, uint64_t number);
void json_add_bool(Json json, const char *key, bool truth);
Json json_add_object(Json json, const char *key);
Json json_add_list(Json json, const char *key);

/* A list of the parts of a text, each of which ends at a separator or with the text. */
void json_add_parts(Json json, const char *key, const char *text, const char *separator);

/* A value that is JSON already, such as null or 7.2. */
void json_add_literal(Json json, const char *key, const char *literal);

/* Parses a string that the library returned as char *, and frees it. NULL is lack of memory. */
struct json_t *json_take(char *text);
