#include "research/hash_set.h"

#include <stdlib.h>

/* 0 marks an empty slot. */
static uint64_t stored(uint64_t hash)
{
    return hash + !hash;
}

static uint64_t *slot_for(const HashSet *set, uint64_t hash)
{
    size_t at = (size_t)hash & (set->capacity - 1);
    while (set->slots[at] && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

bool hash_set_has(const HashSet *set, uint64_t hash)
{
    return set->count && *slot_for(set, stored(hash));
}

static bool grow(HashSet *set)
{
    HashSet larger = {.count = set->count, .capacity = set->capacity ? 2 * set->capacity : 256};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t at = 0; at < set->capacity; at++)
        if (set->slots[at])
            *slot_for(&larger, set->slots[at]) = set->slots[at];
    free(set->slots);
    *set = larger;
    return true;
}

bool hash_set_add(HashSet *set, uint64_t hash)
{
    if (hash_set_has(set, hash))
        return false;
    if (set->failed || (2 * set->count >= set->capacity && !grow(set))) {
        set->failed = true;
        return false;
    }
    *slot_for(set, stored(hash)) = stored(hash);
    set->count++;
    return true;
}

void hash_set_free(HashSet *set)
{
    free(set->slots);
}
