#include "input/json_capped.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_CAP = 128 << 20,
    MALLOC_OVERHEAD = 16
};

/* Since this thread's last parse began. */
static _Thread_local size_t memory_asked;

static _Thread_local JsonScratch *scratch;

static void *counted_malloc(size_t size)
{
    memory_asked += size + MALLOC_OVERHEAD;
    size_t units = size / sizeof *scratch->units + 1;
    if (!scratch || units > JSON_SCRATCH_UNITS - scratch->used)
        return malloc(size);
    scratch->used += units;
    return &scratch->units[scratch->used - units];
}

static void free_unless_scratch(void *memory)
{
    if (!scratch || (uintptr_t)memory - (uintptr_t)scratch->units >= sizeof scratch->units)
        free(memory);
}

void json_capped_use(JsonScratch *lent)
{
    scratch = lent;
    if (lent)
        lent->used = 0;
}

void json_capped_prepare(void)
{
    json_set_alloc_funcs(counted_malloc, free_unless_scratch);
    json_object_seed(0);
}

bool json_capped_ran_out(void)
{
    return memory_asked > MEMORY_CAP;
}

typedef struct {
    json_load_callback_t offer;
    void *context;
} Supply;

/* It is the text that is cut off, as jansson aborts if it is refused memory within a number. */
static size_t offer_while_under_cap(void *buffer, size_t room, void *context)
{
    const Supply *supply = context;
    return json_capped_ran_out() ? 0 : supply->offer(buffer, room, supply->context);
}

/* jansson quotes the input as it is, down to half a character or a terminal's escape. */
static void make_fit_to_show(json_error_t *error)
{
    if (json_capped_ran_out() || !*error->text)
        snprintf(error->text, sizeof error->text, "%s",
                 json_capped_ran_out() ? "it takes more than 128 MiB of memory" : "out of memory");
    for (char *c = error->text; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
}

json_t *json_capped_load(json_load_callback_t offer, void *context, size_t flags,
                         json_error_t *error)
{
    memory_asked = 0;
    json_t *root =
        json_load_callback(offer_while_under_cap, &(Supply){offer, context}, flags, error);
    if (!root)
        make_fit_to_show(error);
    return root;
}

typedef struct {
    const char *chars;
    size_t length;
} Unread;

static size_t offer_text(void *buffer, size_t room, void *context)
{
    Unread *unread = context;
    size_t length = unread->length < room ? unread->length : room;
    memcpy(buffer, unread->chars, length);
    *unread = (Unread){unread->chars + length, unread->length - length};
    return length;
}

json_t *json_capped_parse(const char *text, size_t length, size_t flags, json_error_t *error)
{
    return json_capped_load(offer_text, &(Unread){text, length}, flags, error);
}
