/* The canonical forms that a run has met, so that it can drop isomorphic duplicates. It takes about
 * 50 bytes a puzzle. */
#pragma once

#include <stdbool.h>

#include "frame/text.h"

/* It starts as {0}. */
typedef struct {
    Text keys;       /* one after another, each terminated */
    uint64_t *slots; /* 0, or where a key starts, plus one, under the top bits of its hash */
    size_t count, capacity;
} Seen;

/* Appends a form's key: a short string, terminated, that no other form has. */
void seen_put_key(Text *out, const char *form);

/* The same for any text, by its hash of 64 bits. */
void seen_put_digest(Text *out, const char *text);

/* False if it was there already. */
bool seen_add(Seen *seen, const char *key);
void seen_free(Seen *seen);
