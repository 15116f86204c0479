#include "input/json_values.h"

#include <stdio.h>

#include "input/json_capped.h"

#define SPACE " \t\r\n"

enum {
    MOST_TEXT = 32 << 20,
    MOST_SPACE = 1 << 20,
    MOST_LOOKAHEAD = 1 << 20,
    PARSER_FLAGS = JSON_REJECT_DUPLICATES
};

static void set_fault(JsonValue *value, const char *cause)
{
    snprintf(value->fault, sizeof value->fault, "the JSON cannot be read: %s", cause);
}

json_t *json_value_parse(JsonValue *value)
{
    json_error_t error;
    json_t *root = json_capped_parse(value->text, value->length, PARSER_FLAGS, &error);
    if (!root)
        set_fault(value, error.text);
    return root;
}

/* No value can hold a closing brace, a line end and an opening brace in a row. So an object that
 * fills a line before another need not be parsed twice, and the threads share the parsing. Returns
 * its length, or 0 for any other layout. */
static size_t measure_line(Stream *stream)
{
    for (;;) {
        const char *text = stream_chars(stream);
        const char *at = text + strcspn(text, "}\n");
        for (; *at == '}'; at += 1 + strcspn(at + 1, "}\n")) {
            size_t gap = strspn(at + 1, SPACE);
            if (at[1 + gap] == '{')
                return *text == '{' && memchr(at + 1, '\n', gap) ? (size_t)(at + 1 - text) : 0;
        }
        if (*at || stream->ended || stream_length(stream) > MOST_LOOKAHEAD ||
            !stream_ready(stream, 0))
            return 0;
        stream_refill(stream);
    }
}

typedef struct {
    Stream *stream;
    size_t offered;
} Offer;

static size_t offer_more(void *buffer, size_t room, void *context)
{
    Offer *offer = context;
    Stream *stream = offer->stream;
    while (offer->offered == stream_length(stream) && !stream->ended)
        stream_refill(stream);
    if (stream->problem || offer->offered > MOST_TEXT)
        return 0;
    size_t left = stream_length(stream) - offer->offered;
    size_t length = left < room ? left : room;
    memcpy(buffer, stream_chars(stream) + offer->offered, length);
    offer->offered += length;
    return length;
}

/* Asks the parser where the value ends. Returns 0, with a fault, if it does not. */
static size_t measure_value(Stream *stream, JsonValue *value)
{
    Offer offer = {stream, 0};
    json_error_t error;
    json_t *root =
        json_capped_load(offer_more, &offer, PARSER_FLAGS | JSON_DISABLE_EOF_CHECK, &error);
    if (root) {
        json_decref(root);
        return (size_t)error.position;
    }
    if (offer.offered > MOST_TEXT || json_capped_ran_out()) {
        set_fault(value, offer.offered > MOST_TEXT ? "it is larger than 32 MiB" : error.text);
        stream_abandon(stream, ALREADY_REPORTED);
    } else {
        set_fault(value, error.text);
        value->line += error.line > 1 ? (uint64_t)error.line - 1 : 0;
        if (memchr(stream_chars(stream), '\0', offer.offered))
            stream_abandon(stream, NOT_TEXT);
    }
    return 0;
}

static bool report_problem(JsonValues *values, const Stream *stream, JsonValue *value)
{
    values->state = VALUES_FINISHED;
    if (*stream->problem)
        snprintf(value->fault, sizeof value->fault, "%s", stream->problem);
    return *value->fault;
}

static bool give_up_on_list(JsonValues *values, JsonValue *value, const char *cause)
{
    values->state = VALUES_FINISHED;
    set_fault(value, cause);
    return true;
}

static bool take_value(JsonValues *values, Stream *stream, JsonValue *value)
{
    bool in_list = values->state != VALUES_APART;
    values->space_behind = 0;
    size_t length = in_list ? 0 : measure_line(stream);
    if (!length)
        length = measure_value(stream, value);
    if (stream->problem)
        return report_problem(values, stream, value);
    value->text = stream_chars(stream);
    value->length = length;
    values->lines_behind += stream_consume_text(stream, length);
    if (length)
        values->state = in_list ? VALUES_AFTER_MEMBER : VALUES_APART;
    else
        values->state = in_list ? VALUES_FINISHED : VALUES_WITHIN_BAD_LINE;
    return true;
}

/* The next value after a bad one is taken to be the next line that starts with a brace. */
static void skip_bad_lines(JsonValues *values, Stream *stream)
{
    while (stream_length(stream)) {
        if (values->state == VALUES_AFTER_BAD_LINE && *stream_chars(stream) == '{') {
            values->state = VALUES_APART;
            return;
        }
        size_t length;
        bool whole = stream_has_line(stream, &length);
        if (length > MOST_TEXT || stream->problem)
            stream_abandon(stream, ALREADY_REPORTED);
        if (!whole || stream->problem)
            return;
        stream_consume_line(stream, length);
        values->lines_behind++;
        values->state = VALUES_AFTER_BAD_LINE;
    }
}

/* The state after this character, which is the same one unless it is the punctuation of a list. */
static ValuesState state_after(ValuesState state, char next)
{
    if (state == VALUES_APART && next == '[')
        return VALUES_LIST_OPENED;
    if (state == VALUES_AFTER_MEMBER && next == ',')
        return VALUES_AFTER_COMMA;
    bool may_close = state == VALUES_LIST_OPENED || state == VALUES_AFTER_MEMBER;
    return may_close && next == ']' ? VALUES_APART : state;
}

static bool is_skipping(const JsonValues *values)
{
    return values->state == VALUES_WITHIN_BAD_LINE || values->state == VALUES_AFTER_BAD_LINE;
}

static void skip_to_value(JsonValues *values, Stream *stream)
{
    if (is_skipping(values))
        skip_bad_lines(values, stream);
    while (stream_length(stream) && !is_skipping(values)) {
        size_t space = strspn(stream_chars(stream), SPACE);
        values->lines_behind += stream_consume_text(stream, space);
        values->space_behind += space;
        if (values->space_behind > MOST_SPACE)
            stream_abandon(stream, "over 1 MiB of white space stands where an object should");
        ValuesState next = state_after(values->state, *stream_chars(stream));
        if (next == values->state)
            return;
        values->state = next;
        values->lines_behind += stream_consume_text(stream, 1);
    }
}

bool json_values_next(JsonValues *values, Stream *stream, JsonValue *value)
{
    if (values->state == VALUES_FINISHED)
        return false;
    skip_to_value(values, stream);
    *value = (JsonValue){.line = values->lines_behind + 1};
    if (stream->problem)
        return report_problem(values, stream, value);
    if (stream_length(stream) && !is_skipping(values))
        return values->state == VALUES_AFTER_MEMBER
                   ? give_up_on_list(values, value, "',' or ']' expected")
                   : take_value(values, stream, value);
    if (!stream->ended)
        return false;
    if (values->state != VALUES_APART && !is_skipping(values))
        return give_up_on_list(values, value, "the list is cut short");
    values->state = VALUES_FINISHED;
    return false;
}
