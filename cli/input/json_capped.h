/* Parses JSON with a cap on its memory, as a tree can take eighty times as much as its text. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Call it before any thread starts. */
void json_capped_prepare(void);

/* As json_loadb and json_load_callback. On failure the error has a text, in printable ASCII. */
json_t *json_capped_parse(const char *text, size_t length, size_t flags, json_error_t *error);
json_t *json_capped_load(json_load_callback_t offer, void *context, size_t flags,
                         json_error_t *error);

enum {
    JSON_SCRATCH_UNITS = 1 << 14
};

/* A puzzle's tree has hundreds of small parts, and malloc and free would take a tenth of the time
 * that it takes to read and solve it. */
typedef struct {
    size_t used;
    uint64_t units[JSON_SCRATCH_UNITS];
} JsonScratch;

/* Until it is called with NULL, this thread's trees are built in the scratch as far as they fit.
 * They must be freed by then. */
void json_capped_use(JsonScratch *lent);

/* Whether this thread's last parse failed for want of more. */
bool json_capped_ran_out(void);
