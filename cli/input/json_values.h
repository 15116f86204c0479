/* Cuts an input into its JSON values, however they are laid out: one a line, spread over many, or
 * as the members of a list. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "input/stream.h"

typedef enum {
    VALUES_APART,
    VALUES_LIST_OPENED,
    VALUES_AFTER_MEMBER,
    VALUES_AFTER_COMMA,
    VALUES_WITHIN_BAD_LINE,
    VALUES_AFTER_BAD_LINE,
    VALUES_FINISHED
} ValuesState;

/* It starts as {0}. */
typedef struct {
    ValuesState state;
    uint64_t lines_behind;
    size_t space_behind; /* since the last value */
} JsonValues;

typedef struct {
    const char *text; /* in the stream's window, and not terminated */
    size_t length;
    uint64_t line;
    char fault[2 * JSON_ERROR_TEXT_LENGTH]; /* why it cannot be read, or "" */
} JsonValue;

/* False if the stream must be refilled first, or the values are finished. Once a value has begun
 * it waits for the rest. */
bool json_values_next(JsonValues *values, Stream *stream, JsonValue *value);

/* NULL, with the fault filled in, if the text is not one value. */
json_t *json_value_parse(JsonValue *value);
