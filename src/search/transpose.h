/* Moves as many states as there are lanes into the lanes, or out of them, all at once.
 *
 * Shuffles are cheap only within 128 bits, so a vector is taken as *segments* of eight lanes. Eight
 * cells of eight states make a square, and each segment has a square of its own to turn over:
 *
 *                segment 0       segment 1                        segment 0       segment 1
 *     rows[0] | a0 a1 .. a7 | | i0 i1 .. i7 |         rows[0] | a0 b0 .. h0 | | i0 j0 .. p0 |
 *     rows[1] | b0 b1 .. b7 | | j0 j1 .. j7 |   <=>   rows[1] | a1 b1 .. h1 | | i1 j1 .. p1 |
 *        :                                               :
 *     rows[7] | h0 h1 .. h7 | | p0 p1 .. p7 |         rows[7] | a7 b7 .. h7 | | i7 j7 .. p7 |
 */
#pragma once

#include "support/vector.h"

enum {
    SQUARE = 8
};

#if VECTOR_WIDTH == 32
#define IN_EACH_SEGMENT(f, n, half) f(n, 0, half), f(n, 1, half), f(n, 2, half), f(n, 3, half)
#elif VECTOR_WIDTH == 16
#define IN_EACH_SEGMENT(f, n, half) f(n, 0, half), f(n, 1, half)
#else
#define IN_EACH_SEGMENT(f, n, half) f(n, 0, half)
#endif

/* The places that interleave one half of a segment with the same half of a second vector's, for
 * `n` items in a segment. */
#define PAIR(n, at) (at), (at) + (n)*VECTOR_WIDTH / SQUARE
#define ZIP_8(n, segment, half)                                                                    \
    PAIR(n, 8 * (segment) + 4 * (half)), PAIR(n, 8 * (segment) + 4 * (half) + 1),                  \
        PAIR(n, 8 * (segment) + 4 * (half) + 2), PAIR(n, 8 * (segment) + 4 * (half) + 3)
#define ZIP(a, b, half) __builtin_shufflevector(a, b, IN_EACH_SEGMENT(ZIP_8, 8, half))

/* Three perfect shuffles of eight rows are a transposition. */
ALWAYS_INLINE void transpose_squares(Vector rows[SQUARE])
{
    UNROLLED
    for (int stage = 0; stage < 3; stage++) {
        Vector zipped[SQUARE];
        UNROLLED
        for (int i = 0; i < SQUARE / 2; i++) {
            zipped[2 * i] = ZIP(rows[i], rows[i + SQUARE / 2], 0);
            zipped[2 * i + 1] = ZIP(rows[i], rows[i + SQUARE / 2], 1);
        }
        UNROLLED
        for (int i = 0; i < SQUARE; i++)
            rows[i] = zipped[i];
    }
}

/* Eight values from `at` on of every eighth state. */
ALWAYS_INLINE Vector load_segments(uint16_t *const *states, int at)
{
#if defined(VECTOR_AVX512)
    __m512i vector = _mm512_castsi128_si512(_mm_load_si128((__m128i *)(states[0] + at)));
    vector = _mm512_inserti32x4(vector, _mm_load_si128((__m128i *)(states[SQUARE] + at)), 1);
    vector = _mm512_inserti32x4(vector, _mm_load_si128((__m128i *)(states[2 * SQUARE] + at)), 2);
    vector = _mm512_inserti32x4(vector, _mm_load_si128((__m128i *)(states[3 * SQUARE] + at)), 3);
    return (Vector)vector;
#elif defined(VECTOR_AVX2)
    return (Vector)_mm256_loadu2_m128i((__m128i *)(states[SQUARE] + at),
                                       (__m128i *)(states[0] + at));
#else
    return vector_load(states[0] + at);
#endif
}

ALWAYS_INLINE void store_segments(uint16_t *const *states, int at, Vector vector)
{
#if defined(VECTOR_AVX512)
    __m512i all = (__m512i)vector;
    _mm_store_si128((__m128i *)(states[0] + at), _mm512_castsi512_si128(all));
    _mm_store_si128((__m128i *)(states[SQUARE] + at), _mm512_extracti32x4_epi32(all, 1));
    _mm_store_si128((__m128i *)(states[2 * SQUARE] + at), _mm512_extracti32x4_epi32(all, 2));
    _mm_store_si128((__m128i *)(states[3 * SQUARE] + at), _mm512_extracti32x4_epi32(all, 3));
#elif defined(VECTOR_AVX2)
    _mm256_storeu2_m128i((__m128i *)(states[SQUARE] + at), (__m128i *)(states[0] + at),
                         (__m256i)vector);
#else
    vector_store(states[0] + at, vector);
#endif
}

/* Each state has `length` values, a multiple of eight, and is aligned to 16 bytes. */
static __attribute__((noinline)) void transpose_in(uint16_t *const *states, uint16_t *lanes,
                                                   int length)
{
    for (int at = 0; at < length; at += SQUARE) {
        Vector rows[SQUARE];
        UNROLLED
        for (int i = 0; i < SQUARE; i++)
            rows[i] = load_segments(states + i, at);
        transpose_squares(rows);
        UNROLLED
        for (int i = 0; i < SQUARE; i++)
            vector_store(lanes + (at + i) * VECTOR_WIDTH, rows[i]);
    }
}

static __attribute__((noinline)) void transpose_out(const uint16_t *lanes, uint16_t *const *states,
                                                    int length)
{
    for (int at = 0; at < length; at += SQUARE) {
        Vector rows[SQUARE];
        UNROLLED
        for (int i = 0; i < SQUARE; i++)
            rows[i] = vector_load(lanes + (at + i) * VECTOR_WIDTH);
        transpose_squares(rows);
        UNROLLED
        for (int i = 0; i < SQUARE; i++)
            store_segments(states + i, at, rows[i]);
    }
}
