/* A set of 64-bit hashes, which stand for classes of puzzles. Among a hundred million classes the
 * chance that any two share one is about 1 in 4,000. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It starts as {0}, and remembers a failed allocation. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
    bool failed;
} HashSet;

bool hash_set_has(const HashSet *set, uint64_t hash);

/* False if it was there already, or memory ran out. */
bool hash_set_add(HashSet *set, uint64_t hash);
void hash_set_free(HashSet *set);
