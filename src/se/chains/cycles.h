/* Cycles, and what they and the other static chains are worth. */
#pragma once

#include "se/chains/links.h"

typedef enum {
    PHASE_CYCLE,
    PHASE_ON_TO_OFF,
    PHASE_OFF_TO_ON
} LinearPhase;

void se_offer_cycles(const Links *links, Choice *choice);

/* The value of a cycle or forcing chain of this size. */
static inline Value linear_value(ChainKind kind, LinearPhase phase, int size)
{
    int bonus = length_bonus(size);
    if (kind == KIND_MIXED)
        return value_of(70 + bonus);
    if (phase == PHASE_CYCLE)
        return value_of(65 + bonus);
    /* The sums that fall short are 6.7, 6.9, 7.2, 7.4, 7.7 and 7.9. */
    bool falls_short = bonus % 5 == 1 || bonus % 5 == 3;
    return falls_short ? value_short_of(66 + bonus) : value_of(66 + bonus);
}

/* The lowest key that such a chain can have. */
static inline ChainKey linear_key(ChainKind kind, LinearPhase phase, int size)
{
    return chain_key(
        &(SeChain){.value = linear_value(kind, phase, size), .size = size, .kind = kind});
}
