/* A seeded generator (SplitMix64) that gives the same numbers on every platform. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

#define RANDOM_STEP 0x9E3779B97F4A7C15U

static inline uint64_t random_next(Random *random)
{
    uint64_t x = random->state += RANDOM_STEP;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

/* Stirs a value, for a hash. */
static inline uint64_t scramble(uint64_t value)
{
    return random_next(&(Random){value});
}

static inline void random_skip(Random *random, uint64_t count)
{
    random->state += count * RANDOM_STEP;
}

/* A stream of its own for each index, so that item i of a batch does not depend on the others. */
static inline Random random_stream(uint64_t seed, uint64_t index)
{
    return (Random){scramble(scramble(seed) ^ index)};
}

static inline int random_below(Random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* Fills `order` with 0 to count - 1, shuffled. */
static inline void random_order(Random *random, uint8_t *order, int count)
{
    for (int i = 0; i < count; i++) {
        int j = random_below(random, i + 1);
        order[i] = (uint8_t)i; /* in case j is i */
        order[i] = order[j];
        order[j] = (uint8_t)i;
    }
}
