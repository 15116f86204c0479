/* Vectors of 16-bit lanes and of bytes, as wide as the instruction set that this file is compiled
 * for. Use C's operators on them, and the few functions here where no operator will do. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(VECTOR_EMULATE_AVX512)
#define VECTOR_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#elif defined(__AVX512BW__) && defined(VECTOR_WANT_AVX512)
#define VECTOR_AVX512
#include <immintrin.h>
#elif defined(__AVX2__) && defined(VECTOR_WANT_AVX2)
#define VECTOR_AVX2
#include <immintrin.h>
#elif defined(__SSE4_1__)
#define VECTOR_SSE
#include <smmintrin.h>
#elif defined(__aarch64__)
#define VECTOR_NEON
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#define VECTOR_WASM
#include <wasm_simd128.h>
#endif

#if defined(VECTOR_AVX512)
#define VECTOR_WIDTH 32
#elif defined(VECTOR_AVX2)
#define VECTOR_WIDTH 16
#else
#define VECTOR_WIDTH 8
#endif

typedef uint16_t Vector __attribute__((vector_size(2 * VECTOR_WIDTH)));

/* The kernel's loops have fixed bounds and must melt into straight code that keeps its values in
 * registers, whatever the optimiser would have judged. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 81")

/* For long straight code. With 32 registers it pays to interleave its independent parts, and with
 * 16 the spills cost more than that gains. */
#if defined(VECTOR_AVX512) && !defined(VECTOR_EMULATE_AVX512) && !defined(__clang__)
#define INTERLEAVED __attribute__((optimize("schedule-insns", "sched-pressure")))
#else
#define INTERLEAVED
#endif

ALWAYS_INLINE Vector vector_of(uint16_t value)
{
    return (Vector){0} + value;
}

ALWAYS_INLINE Vector vector_load(const uint16_t *values)
{
    Vector vector;
    memcpy(&vector, values, sizeof vector);
    return vector;
}

ALWAYS_INLINE void vector_store(uint16_t *values, Vector vector)
{
    memcpy(values, &vector, sizeof vector);
}

typedef uint8_t Chars __attribute__((vector_size(VECTOR_WIDTH)));

/* A character in each lane. */
ALWAYS_INLINE Vector vector_load_chars(const char *text)
{
    Chars chars;
    memcpy(&chars, text, sizeof chars);
#if defined(VECTOR_AVX512) && !defined(VECTOR_EMULATE_AVX512)
    return (Vector)_mm512_cvtepu8_epi16((__m256i)chars);
#elif defined(VECTOR_AVX2)
    return (Vector)_mm256_cvtepu8_epi16((__m128i)chars);
#else
    return __builtin_convertvector(chars, Vector);
#endif
}

/* All ones in the lanes that are zero, and zero in the others. */
ALWAYS_INLINE Vector vector_is_zero(Vector a)
{
    return (Vector)(a == 0);
}

/* a - b, stopping at zero. */
ALWAYS_INLINE Vector vector_excess(Vector a, Vector b)
{
#if defined(VECTOR_AVX512)
    return (Vector)_mm512_subs_epu16((__m512i)a, (__m512i)b);
#elif defined(VECTOR_AVX2)
    return (Vector)_mm256_subs_epu16((__m256i)a, (__m256i)b);
#elif defined(VECTOR_SSE)
    return (Vector)_mm_subs_epu16((__m128i)a, (__m128i)b);
#elif defined(VECTOR_NEON)
    return (Vector)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
#elif defined(VECTOR_WASM)
    return (Vector)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
#else
    return (a - b) & (Vector)(a > b);
#endif
}

ALWAYS_INLINE Vector vector_min(Vector a, Vector b)
{
#if defined(VECTOR_AVX512)
    return (Vector)_mm512_min_epu16((__m512i)a, (__m512i)b);
#elif defined(VECTOR_AVX2)
    return (Vector)_mm256_min_epu16((__m256i)a, (__m256i)b);
#elif defined(VECTOR_SSE)
    return (Vector)_mm_min_epu16((__m128i)a, (__m128i)b);
#elif defined(VECTOR_NEON)
    return (Vector)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
#elif defined(VECTOR_WASM)
    return (Vector)wasm_u16x8_min((v128_t)a, (v128_t)b);
#else
    return a - vector_excess(a, b);
#endif
}

ALWAYS_INLINE Vector vector_max(Vector a, Vector b)
{
#if defined(VECTOR_AVX512)
    return (Vector)_mm512_max_epu16((__m512i)a, (__m512i)b);
#elif defined(VECTOR_AVX2)
    return (Vector)_mm256_max_epu16((__m256i)a, (__m256i)b);
#else
    return b + vector_excess(a, b);
#endif
}

/* Takes the bits of `unwanted` out of `set`, in the lanes where that leaves something. */
ALWAYS_INLINE Vector vector_shun(Vector set, Vector unwanted)
{
#if defined(VECTOR_AVX512)
    __m512i left = (__m512i)(set & ~unwanted);
    return (Vector)_mm512_mask_mov_epi16((__m512i)set, _mm512_test_epi16_mask(left, left), left);
#elif defined(VECTOR_AVX2)
    __m256i left = _mm256_andnot_si256((__m256i)unwanted, (__m256i)set);
    return (Vector)_mm256_andnot_si256(_mm256_sign_epi16((__m256i)unwanted, left), (__m256i)set);
#elif defined(VECTOR_SSE)
    __m128i left = _mm_andnot_si128((__m128i)unwanted, (__m128i)set);
    return (Vector)_mm_andnot_si128(_mm_sign_epi16((__m128i)unwanted, left), (__m128i)set);
#else
    Vector left = set & ~unwanted;
    return left | (set & vector_is_zero(left));
#endif
}

/* A bit for each lane of a comparison's result. */
ALWAYS_INLINE unsigned vector_bits(Vector mask)
{
#if defined(VECTOR_AVX512)
    return _mm512_movepi16_mask((__m512i)mask);
#elif defined(VECTOR_AVX2)
    __m128i high = _mm256_extracti128_si256((__m256i)mask, 1);
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128((__m256i)mask), high));
#elif defined(VECTOR_SSE)
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16((__m128i)mask, _mm_setzero_si128()));
#elif defined(VECTOR_NEON)
    return vaddvq_u16((uint16x8_t)(mask & (Vector){1, 2, 4, 8, 16, 32, 64, 128}));
#elif defined(VECTOR_WASM)
    return wasm_i16x8_bitmask((v128_t)mask);
#else
    unsigned bits = 0;
    for (int lane = 0; lane < VECTOR_WIDTH; lane++)
        bits |= (mask[lane] & 1U) << lane;
    return bits;
#endif
}

ALWAYS_INLINE bool vector_is_all_zero(Vector a)
{
    return !vector_bits(~vector_is_zero(a));
}

/* A vector of values[0], values[VECTOR_WIDTH], values[2 * VECTOR_WIDTH] and so on: one lane out of
 * consecutive vectors. It may read one value past the last of them. */
ALWAYS_INLINE Vector vector_load_lane(const uint16_t *values)
{
#if defined(VECTOR_AVX2)
    /* Loading a pair of lanes into every pair is free, and blends are cheaper than inserts.
     * The even lanes come from one tree of blends and the odd lanes from another. */
    __m256i parity[2];
    UNROLLED
    for (int odd = 0; odd < 2; odd++) {
        __m256i at[8];
        UNROLLED
        for (int pair = 0; pair < 8; pair++) {
            int32_t both;
            memcpy(&both, &values[(2 * pair + odd) * VECTOR_WIDTH - odd], sizeof both);
            at[pair] = _mm256_set1_epi32(both);
        }
        __m256i low = _mm256_blend_epi32(_mm256_blend_epi32(at[0], at[1], 0xAA),
                                         _mm256_blend_epi32(at[2], at[3], 0xAA), 0xCC);
        __m256i high = _mm256_blend_epi32(_mm256_blend_epi32(at[4], at[5], 0xAA),
                                          _mm256_blend_epi32(at[6], at[7], 0xAA), 0xCC);
        parity[odd] = _mm256_blend_epi32(low, high, 0xF0);
    }
    return (Vector)_mm256_blend_epi16(parity[0], parity[1], 0xAA);
#else
    Vector vector = {0};
    UNROLLED
    for (int lane = 0; lane < VECTOR_WIDTH; lane++)
        vector[lane] = values[lane * VECTOR_WIDTH];
    return vector;
#endif
}

typedef uint8_t Bytes __attribute__((vector_size(sizeof(Vector))));
typedef int8_t SignedBytes __attribute__((vector_size(sizeof(Vector))));

ALWAYS_INLINE Bytes bytes_load(const void *values)
{
    Bytes bytes;
    memcpy(&bytes, values, sizeof bytes);
    return bytes;
}

ALWAYS_INLINE void bytes_store(void *values, Bytes bytes)
{
    memcpy(values, &bytes, sizeof bytes);
}

/* The lanes of one vector and then of the other, which must all be below 256. */
ALWAYS_INLINE Bytes bytes_pack(Vector a, Vector b)
{
#if defined(VECTOR_AVX2)
    return (Bytes)_mm256_permute4x64_epi64(_mm256_packus_epi16((__m256i)a, (__m256i)b), 0xD8);
#elif defined(VECTOR_SSE)
    return (Bytes)_mm_packus_epi16((__m128i)a, (__m128i)b);
#elif defined(VECTOR_NEON)
    return (Bytes)vmovn_high_u16(vmovn_u16((uint16x8_t)a), (uint16x8_t)b);
#elif defined(VECTOR_WASM)
    return (Bytes)wasm_u8x16_narrow_i16x8((v128_t)a, (v128_t)b);
#else
    Bytes bytes = {0};
    for (int lane = 0; lane < VECTOR_WIDTH; lane++) {
        bytes[lane] = (uint8_t)a[lane];
        bytes[lane + VECTOR_WIDTH] = (uint8_t)b[lane];
    }
    return bytes;
#endif
}

/* table[index] in each byte. The indices must be below 16. */
ALWAYS_INLINE Bytes bytes_look_up(const uint8_t table[16], Bytes indices)
{
#if defined(VECTOR_AVX512)
    __m512i quarters = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table));
    return (Bytes)_mm512_shuffle_epi8(quarters, (__m512i)indices);
#elif defined(VECTOR_AVX2)
    __m256i both_halves = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (Bytes)_mm256_shuffle_epi8(both_halves, (__m256i)indices);
#elif defined(VECTOR_SSE)
    return (Bytes)_mm_shuffle_epi8((__m128i)bytes_load(table), (__m128i)indices);
#elif defined(VECTOR_NEON)
    return (Bytes)vqtbl1q_u8((uint8x16_t)bytes_load(table), (uint8x16_t)indices);
#elif defined(VECTOR_WASM)
    return (Bytes)wasm_i8x16_swizzle((v128_t)bytes_load(table), (v128_t)indices);
#else
    for (unsigned i = 0; i < sizeof indices; i++)
        indices[i] = table[indices[i]];
    return indices;
#endif
}

/* table[index] in each lane's low byte, and table[0] in its high one. */
ALWAYS_INLINE Vector vector_look_up(const uint8_t table[16], Vector indices)
{
    return (Vector)bytes_look_up(table, (Bytes)indices);
}

/* The whole of table[index & 7] in each lane. */
ALWAYS_INLINE Vector vector_look_up_octal(const uint16_t table[8], Vector indices)
{
#if defined(VECTOR_AVX512)
    __m512i quarters = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table));
    return (Vector)_mm512_permutexvar_epi16((__m512i)indices, quarters);
#else
    Vector twice_in_both_bytes = vector_of(0x202);
#if defined(VECTOR_AVX2) || defined(VECTOR_SSE)
    __asm__("" : "+x"(twice_in_both_bytes)); /* or gcc makes three operations of the product */
#endif
    return (Vector)bytes_look_up((const uint8_t *)table,
                                 (Bytes)((indices & 7) * twice_in_both_bytes + 0x100));
#endif
}

ALWAYS_INLINE Vector vector_count_digits(Vector digits)
{
#if defined(VECTOR_AVX512)
    const Vector bits_in = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                            1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
    return (Vector)_mm512_permutexvar_epi16((__m512i)digits, (__m512i)bits_in) +
           (Vector)_mm512_permutexvar_epi16((__m512i)(digits >> 5), (__m512i)bits_in);
#else
    static const uint8_t bits_in[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return vector_look_up(bits_in, digits & 15) + vector_look_up(bits_in, digits >> 4 & 15) +
           (digits >> 8 & 1);
#endif
}

/* Each byte of `values` where that of `flags` has its top bit set, and zero elsewhere. */
ALWAYS_INLINE Bytes bytes_if_top_bit(Bytes values, Bytes flags)
{
#if defined(VECTOR_AVX2)
    return (Bytes)_mm256_blendv_epi8(_mm256_setzero_si256(), (__m256i)values, (__m256i)flags);
#else
    return values & (Bytes)((SignedBytes)flags < 0);
#endif
}

/* A bit for each byte of a comparison's result. */
ALWAYS_INLINE uint32_t bytes_bits(Bytes mask)
{
#if defined(VECTOR_AVX2)
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#elif defined(VECTOR_SSE)
    return (uint32_t)_mm_movemask_epi8((__m128i)mask);
#elif defined(VECTOR_NEON)
    uint8x16_t bits =
        (uint8x16_t)(mask & (Bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
#elif defined(VECTOR_WASM)
    return wasm_i8x16_bitmask((v128_t)mask);
#else
    uint32_t bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (mask[i] & 1U) << i;
    return bits;
#endif
}

ALWAYS_INLINE unsigned bytes_sum(Bytes bytes)
{
#if defined(VECTOR_AVX2)
    __m256i quarters = _mm256_sad_epu8((__m256i)bytes, _mm256_setzero_si256());
    __m128i halves =
        _mm_add_epi32(_mm256_castsi256_si128(quarters), _mm256_extracti128_si256(quarters, 1));
    return (unsigned)_mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
#elif defined(VECTOR_SSE)
    __m128i halves = _mm_sad_epu8((__m128i)bytes, _mm_setzero_si128());
    return (unsigned)_mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
#elif defined(VECTOR_NEON)
    return vaddlvq_u8((uint8x16_t)bytes);
#elif defined(VECTOR_WASM)
    typedef uint32_t Quarters __attribute__((vector_size(16)));
    Quarters quarters =
        (Quarters)wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16((v128_t)bytes));
    return quarters[0] + quarters[1] + quarters[2] + quarters[3];
#else
    unsigned sum = 0;
    for (int i = 0; i < 16; i++)
        sum += bytes[i];
    return sum;
#endif
}
