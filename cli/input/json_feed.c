#include "input/json_feed.h"

#include <ctype.h>
#include <stdio.h>

#include "frame/ending.h"
#include "input/json_capped.h"

#define SPACE " \t\r\n"
#define IPUZ_WRAPPER "ipuz("

enum {
    MAX_DOCUMENT = 8 << 20, /* a list of puzzles is taken a member at a time */
    SHORTEST_PUZZLE = 16,   /* a 4x4 grid, which is to be refused by name */
    LONGEST_CUT_TOKEN = 12, /* an error this near the end may be only the window's edge */
    NUMBER_ROOM = 32
};

static const char *past_space(const char *text)
{
    return text + strspn(text, SPACE);
}

static Answer answer_if_seen(const char *deciding, bool answer)
{
    return !*deciding ? ANSWER_NOT_YET : answer ? ANSWER_YES : ANSWER_NO;
}

/* Brackets also start "[Puzzle]", a single row, and the arrays that programs print. */
static Answer starts_list(const char *text)
{
    const char *first = past_space(text + 1);
    if (*first == '"') {
        const char *end = first + 1 + strcspn(first + 1, "\"\n");
        return answer_if_seen(end, end > first + 2 || memchr(text, '\n', (size_t)(first - text)));
    }
    if (*first != '[')
        return answer_if_seen(first, *first == '{' || memchr(text, '\n', (size_t)(first - text)));
    const char *cell = past_space(first + 1);
    const char *after = past_space(cell + strspn(cell, "0123456789"));
    bool printed = *cell == '\'' || (after > cell && isdigit((unsigned char)*after));
    return answer_if_seen(after, !printed);
}

Answer json_feed_starts(const Stream *stream)
{
    if (stream_length(stream) == 0)
        return ANSWER_NOT_YET;
    const char *text = stream_chars(stream) + strspn(stream_chars(stream), " \t");
    if (strncmp(text, IPUZ_WRAPPER, strlen(IPUZ_WRAPPER)) == 0)
        return ANSWER_YES;
    if (*text == '[')
        return starts_list(text);
    if (*text != '{')
        return ANSWER_NO;
    const char *first = past_space(text + 1);
    return answer_if_seen(first, *first == '"' || *first == '}');
}

/* Integers are parsed as reals, since jansson refuses one that needs all of 64 bits. Nearly all are
 * digits or sums, for which printf would be a tenth of a variant's whole time. */
static const char *number_text(double number, char room[NUMBER_ROOM])
{
    if (number >= 1 && number <= UINT32_MAX && number == (uint32_t)number)
        return decimal((uint32_t)number, room);
    snprintf(room, NUMBER_ROOM, "%.15g", number);
    return room;
}

static void feed_value(nonet_reader *reader, const char *name, json_t *value)
{
    if (json_is_object(value) || json_is_array(value)) {
        must_succeed(nonet_reader_begin(reader, name));
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
            feed_value(reader, json_object_iter_key(at), json_object_iter_value(at));
        for (size_t i = 0; i < json_array_size(value); i++)
            feed_value(reader, NULL, json_array_get(value, i));
        must_succeed(nonet_reader_end(reader));
        return;
    }
    char number[NUMBER_ROOM];
    const char *text = json_string_value(value);
    if (json_is_boolean(value))
        text = json_is_true(value) ? "true" : "false";
    else if (json_is_number(value))
        text = number_text(json_number_value(value), number);
    must_succeed(nonet_reader_value(reader, name, text));
}

/* A member of a list that is taken piecemeal may be a bare string. */
static void feed_document(nonet_reader *reader, json_t *root)
{
    bool bare = !json_is_object(root) && !json_is_array(root);
    if (bare)
        must_succeed(nonet_reader_begin(reader, NULL));
    feed_value(reader, NULL, root);
    if (bare)
        must_succeed(nonet_reader_end(reader));
    json_decref(root);
}

nonet_puzzle *json_feed_puzzle(json_t *object)
{
    nonet_reader *reader = must(nonet_reader_new());
    feed_value(reader, NULL, object);
    must_succeed(nonet_reader_finish(reader));
    nonet_record record = nonet_reader_next(reader);
    while (record == NONET_RECORD_WARNING)
        record = nonet_reader_next(reader);
    nonet_puzzle *puzzle = record == NONET_RECORD_PUZZLE ? must(nonet_reader_puzzle(reader)) : NULL;
    nonet_reader_free(reader);
    return puzzle;
}

void json_feed_text(JsonFeed *json, const char *text, size_t length)
{
    json_error_t error;
    json_t *root = json_capped_parse(text, length, JSON_DECODE_INT_AS_REAL, &error);
    if (root)
        feed_document(json->feed->reader, root);
    else
        feed_fail(json->feed, json->feed->line, "the link's JSON cannot be read: %s", error.text);
}

static void consume(JsonFeed *json, size_t length)
{
    json->feed->line += stream_consume_text(&json->feed->stream, length);
    json->tried = 0;
}

static bool give_up(JsonFeed *json, uint64_t line, const char *cause)
{
    feed_fail(json->feed, line, "the JSON cannot be read: %s", cause);
    stream_abandon(&json->feed->stream, ALREADY_REPORTED);
    return true;
}

/* After a bad line of JSON Lines the next can still be read, but a longer document's other lines
 * would be taken for what they are not. */
static bool recover(JsonFeed *json, const json_error_t *error)
{
    Stream *stream = &json->feed->stream;
    const char *text = stream_chars(stream);
    uint64_t line = json->feed->line + (uint64_t)error->line - 1;
    if (json->list != JSON_IN_NO_LIST)
        return give_up(json, line, error->text);
    size_t length = 0;
    if (!stream_has_line(stream, &length))
        return stream->problem != NULL;
    if (!strchr("}]", text[length - 1])) {
        size_t next = length + strspn(text + length, "\r\n");
        if (next == stream_length(stream) && !stream->ended)
            return false;
        if (*text != '{' || text[next] != '{')
            return give_up(json, line, error->text);
    }
    feed_fail(json->feed, json->feed->line, "the JSON cannot be read: %s", error->text);
    consume(json, length);
    return true;
}

/* Trying again only when there is twice as much keeps a long document linear. But live input that
 * stops at a closing bracket may be waiting for its answer. */
static bool is_worth_parsing(const Stream *stream, size_t tried)
{
    size_t length = stream_length(stream);
    if (stream->ended || length > MAX_DOCUMENT || length >= 2 * tried)
        return true;
    while (length > tried && strchr(SPACE ");", stream_chars(stream)[length - 1]))
        length--;
    return length > tried && strchr("]}", stream_chars(stream)[length - 1]) &&
           !stream_ready(stream, 0);
}

/* A number has no closing mark, so one that ends at the window's edge may be only its start. */
static bool may_go_on(const Stream *stream, size_t parsed)
{
    return parsed == stream_length(stream) && !stream->ended &&
           !strchr("]}\"", stream_chars(stream)[parsed - 1]);
}

/* The columns that `generate` writes after a variant's object, such as its solution, are no
 * puzzles. */
static size_t columns_after(const json_t *root, const char *rest)
{
    bool has_columns =
        json_object_get(root, "size") && *rest == '\t' && rest[1] != '{' && rest[1] != '[';
    return has_columns ? strcspn(rest, "\r\n") : 0;
}

/* jansson cannot resume, so a document that is cut short by the window is parsed again later. */
static bool parse_document(JsonFeed *json)
{
    Stream *stream = &json->feed->stream;
    size_t length = stream_length(stream);

    if (!is_worth_parsing(stream, json->tried))
        return false;
    json->tried = length;

    size_t offered = length < MAX_DOCUMENT ? length : MAX_DOCUMENT;
    json_error_t error;
    json_t *root = json_capped_parse(stream_chars(stream), offered,
                                     JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY |
                                         JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL,
                                     &error);
    size_t parsed = (size_t)error.position;
    size_t columns = root ? columns_after(root, stream_chars(stream) + parsed) : 0;
    if (root && may_go_on(stream, parsed + columns)) {
        json_decref(root);
        return false;
    }
    if (root) {
        nonet_reader_set_line(json->feed->reader, json->feed->line);
        feed_document(json->feed->reader, root);
        consume(json, parsed + columns);
        if (json->list != JSON_IN_NO_LIST)
            json->list = JSON_AFTER_MEMBER;
        return true;
    }
    if (json_capped_ran_out())
        return give_up(json, json->feed->line, error.text);
    bool cut_short = json_error_code(&error) == json_error_premature_end_of_input ||
                     ((size_t)error.position + LONGEST_CUT_TOKEN >= offered &&
                      stream_chars(stream)[offered - 1] != '\n');
    if (length > MAX_DOCUMENT)
        return give_up(json, json->feed->line, cut_short ? "it is larger than 8 MiB" : error.text);
    return (!cut_short || stream->ended) && recover(json, &error);
}

/* A list of records, boards or strings, as against one board. */
static bool lists_puzzles(const char *text)
{
    if (*text != '[')
        return false;
    const char *first = past_space(text + 1);
    if (*first == '"')
        return strcspn(first + 1, "\"") >= SHORTEST_PUZZLE;
    return *first == '{' || (*first == '[' && *past_space(first + 1) == '[');
}

bool json_feed_step(JsonFeed *json)
{
    Stream *stream = &json->feed->stream;
    size_t space = strspn(stream_chars(stream), SPACE);
    if (space)
        consume(json, space);
    const char *text = stream_chars(stream);
    if (stream_length(stream) == 0)
        return stream->ended && give_up(json, json->feed->line, "the list is cut short");

    if (json->list == JSON_AFTER_MEMBER) {
        if (*text != ',' && *text != ']')
            return give_up(json, json->feed->line, "',' or ']' expected");
        json->list = *text == ',' ? JSON_BEFORE_MEMBER : JSON_IN_NO_LIST;
        consume(json, 1);
    } else if (json->list == JSON_IN_NO_LIST && *text == *IPUZ_WRAPPER) {
        consume(json, strlen(IPUZ_WRAPPER));
    } else if (json->list == JSON_IN_NO_LIST && lists_puzzles(text)) {
        json->list = JSON_BEFORE_MEMBER;
        consume(json, 1);
    } else {
        JsonScratch scratch;
        json_capped_use(&scratch);
        bool parsed = parse_document(json);
        json_capped_use(NULL);
        return parsed;
    }
    return true;
}
