/* A run of input that one thread takes away to work on. */
#pragma once

#include <nonet.h>

#include "frame/text.h"

typedef enum {
    ITEM_QUESTION, /* a puzzle, a line or an index, to be answered */
    ITEM_ERROR,    /* an unreadable record, which keeps its place in the output */
    ITEM_WARNING,  /* only a message */
    ITEM_FAULT     /* only a message, but the run fails */
} ItemKind;

/* Its strings are offsets into the parcel's bytes, where offset 0 is the empty string. */
typedef struct {
    ItemKind kind;
    uint32_t cells, cell_count;
    uint32_t text, text_length;
    uint32_t note;        /* or the message */
    nonet_puzzle *puzzle; /* NULL if the cells say it all */
    const char *source;
    uint64_t line, index;
} Item;

typedef struct {
    Text items, bytes;
    size_t message_count; /* of the items that take no place in the output */
    bool has_puzzles;     /* whether any item may own one */
    size_t variant_count;
} Parcel;

static inline bool item_has_place(const Item *item)
{
    return item->kind <= ITEM_ERROR;
}

static inline bool item_is_variant(const Item *item)
{
    return item->puzzle && !nonet_puzzle_is_classic(item->puzzle);
}

static inline size_t parcel_count(const Parcel *parcel)
{
    return parcel->items.length / sizeof(Item);
}

static inline Item *parcel_items(const Parcel *parcel)
{
    return (Item *)(void *)parcel->items.chars;
}

/* The new items are for the caller to fill. */
static inline Item *parcel_extend(Parcel *parcel, size_t count)
{
    return (Item *)(void *)text_extend(&parcel->items, count * sizeof(Item));
}

/* Stores bytes with a terminator, and returns their offset. */
uint32_t parcel_store(Parcel *parcel, const char *bytes, size_t length);

/* A parcel starts as {0}, and must be cleared before its first use. */
void parcel_clear(Parcel *parcel);
void parcel_free(Parcel *parcel);
