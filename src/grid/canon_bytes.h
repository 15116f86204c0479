/* Sixteen bytes in a vector, for the canonical form, which keeps a line of the grid in the first
 * nine. */
#pragma once

#include <stdint.h>

#if defined(__SSSE3__)
#include <tmmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are read as little-endian words");

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t ByteWords __attribute__((vector_size(16)));

#define LANES ((Bytes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

/* Lane i of the result is table[index[i]]. Every index is below 16. */
static inline Bytes bytes_look_up(Bytes table, Bytes index)
{
#if defined(__SSSE3__)
    return (Bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
#elif defined(__aarch64__)
    return (Bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
#else
    Bytes found = {0};
    for (int lane = 0; lane < 16; lane++)
        found[lane] = table[index[lane]];
    return found;
#endif
}

/* A mask's lanes are all ones or all zeros, as comparisons leave them. */
static inline Bytes bytes_choose(Bytes mask, Bytes where_set, Bytes elsewhere)
{
    return elsewhere ^ ((elsewhere ^ where_set) & mask);
}

static inline Bytes bytes_min(Bytes a, Bytes b)
{
    return bytes_choose((Bytes)(a < b), a, b);
}

static inline Bytes bytes_max(Bytes a, Bytes b)
{
    return bytes_choose((Bytes)(a < b), b, a);
}

/* The first nine lanes of a mask, as bits. The product gathers one bit of each byte at the top. */
static inline unsigned bytes_nine_bits(Bytes mask)
{
    ByteWords words = (ByteWords)mask;
    uint64_t eight = (words[0] & 0x0101010101010101U) * 0x0102040810204080U >> 56;
    return (unsigned)(eight | (words[1] & 1) << 8);
}

/* The high halves of the first nine lanes, as a number that compares as they read. */
static inline uint64_t bytes_nine_key(Bytes bytes)
{
    ByteWords words = (ByteWords)(bytes & 0xF0);
    return __builtin_bswap64(words[0]) | (words[1] & 0xFF) >> 4;
}
