/* JSON, through jansson. A document may start on any line, so JSON Lines need nothing more. */
#pragma once

#include <jansson.h>

#include "input/feed.h"

typedef enum {
    JSON_IN_NO_LIST,
    JSON_BEFORE_MEMBER,
    JSON_AFTER_MEMBER
} JsonListState;

typedef struct {
    Feed *feed;
    JsonListState list;
    size_t tried; /* the length at which the document last proved incomplete */
} JsonFeed;

Answer json_feed_starts(const Stream *stream);

/* Feeds one document, or one member of a list of puzzles. False if more must be read first. */
bool json_feed_step(JsonFeed *json);

/* The puzzle that an object is, for the caller to free; or NULL. */
nonet_puzzle *json_feed_puzzle(json_t *object);

/* Feeds a link's document. */
void json_feed_text(JsonFeed *json, const char *text, size_t length);
