#include "collection/seen.h"

#include <inttypes.h>
#include <stdlib.h>

#include "frame/command.h"

enum {
    /* A byte of a key is a digit with the number of blanks before it, or a longer run of blanks. */
    LONG_RUN = 27,
    LONG_RUN_BYTE = 255,
    PENCIL_MARKS_BYTE = 254,

    FIRST_CAPACITY = 1024,
    OFFSET_BITS = 40
};

#define OFFSET_MASK ((UINT64_C(1) << OFFSET_BITS) - 1)

void seen_put_key(Text *out, const char *form)
{
    /* The digits are listed first, with no branch to mispredict, and the end after them. */
    uint16_t places[NONET_FORM_SIZE];
    size_t cells = strlen(form);
    size_t digits = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        places[digits] = (uint16_t)cell;
        digits += form[cell] != '.';
    }
    places[digits] = (uint16_t)cells;

    unsigned char key[NONET_FORM_SIZE + 1];
    size_t length = 0;
    for (size_t i = 0, run_start = 0; i <= digits; run_start = places[i++] + 1U) {
        size_t blanks = places[i] - run_start;
        for (; blanks >= LONG_RUN; blanks -= LONG_RUN)
            key[length++] = LONG_RUN_BYTE;
        key[length] = (unsigned char)(blanks * 9 + (size_t)(form[places[i]] - '0'));
        length += i < digits;
    }
    if (cells > 81)
        key[length++] = PENCIL_MARKS_BYTE;
    key[length++] = '\0';
    text_append(out, key, length);
}

/* FNV-1a, whose low bits are weak, with the high half folded onto them. */
static uint64_t hash_of(const char *key)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 0x100000001B3U;
    return hash ^ hash >> 32;
}

void seen_put_digest(Text *out, const char *text)
{
    text_add(out, "%" PRIx64 "%c", hash_of(text), '\0');
}

/* Records the key that starts at this offset, unless an equal one is there. */
static bool insert(Seen *seen, size_t offset)
{
    const char *key = seen->keys.chars + offset;
    uint64_t hash = hash_of(key);
    size_t at = hash & (seen->capacity - 1);
    for (uint64_t slot; (slot = seen->slots[at]); at = (at + 1) & (seen->capacity - 1))
        if (!((slot ^ hash) & ~OFFSET_MASK) &&
            strcmp(seen->keys.chars + (slot & OFFSET_MASK) - 1, key) == 0)
            return false;
    seen->slots[at] = (hash & ~OFFSET_MASK) | (offset + 1);
    return true;
}

static void grow(Seen *seen)
{
    free(seen->slots);
    seen->capacity = seen->capacity ? 2 * seen->capacity : FIRST_CAPACITY;
    seen->slots = must(calloc(seen->capacity, sizeof *seen->slots));
    for (size_t at = 0; at < seen->keys.length; at += strlen(seen->keys.chars + at) + 1)
        insert(seen, at);
}

bool seen_add(Seen *seen, const char *key)
{
    if (seen->count >= seen->capacity / 4 * 3)
        grow(seen);
    size_t offset = seen->keys.length;
    text_append(&seen->keys, key, strlen(key) + 1);
    if (!insert(seen, offset)) {
        seen->keys.length = offset;
        return false;
    }
    seen->count++;
    return true;
}

void seen_free(Seen *seen)
{
    text_free(&seen->keys);
    free(seen->slots);
}
