/* A general build's houses need more bits than an unsigned int has. This lets the functions of
 * support/bits.h take them too. Only grid/cell_sets.h includes it. */
#pragma once

static inline uint64_t upper_houses(Houses houses)
{
    return (uint64_t)(houses >> 32 >> 32);
}

static inline int houses_count(Houses houses)
{
    return __builtin_popcountll((uint64_t)houses) + __builtin_popcountll(upper_houses(houses));
}

static inline House houses_first(Houses houses)
{
    return (uint64_t)houses ? __builtin_ctzll((uint64_t)houses)
                            : 64 + __builtin_ctzll(upper_houses(houses));
}

static inline bool houses_several(Houses houses)
{
    return houses & (houses - 1);
}

static inline bool houses_has(Houses houses, House house)
{
    return houses >> house & 1;
}

static inline House houses_pop(Houses *houses)
{
    if (!*houses)
        return NO_HOUSE;
    House first = houses_first(*houses);
    *houses &= *houses - 1;
    return first;
}

/* clang-format off */
#define bits_count(bits) _Generic(bits, Houses: houses_count, default: bits_count)(bits)
#define bits_first(bits) _Generic(bits, Houses: houses_first, default: bits_first)(bits)
#define bits_several(bits) _Generic(bits, Houses: houses_several, default: bits_several)(bits)
#define bits_has(bits, index) _Generic(bits, Houses: houses_has, default: bits_has)(bits, index)
/* clang-format on */

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_HOUSE(house, houses)                                                              \
    for (Houses house##_rest = (houses), house##_once = 1; house##_once; house##_once = 0)         \
        for (House house; (house = houses_pop(&house##_rest)) >= 0;)
/* NOLINTEND(bugprone-macro-parentheses) */
