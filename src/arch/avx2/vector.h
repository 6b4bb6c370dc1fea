/* What the AVX2 kernels share. Nothing in memory needs to be aligned. */
#ifndef THM_AVX2_VECTOR_H
#define THM_AVX2_VECTOR_H

#include <immintrin.h>

#include "base/compiler.h"

typedef __m256i vector;

/* Unsigned lanes, so that C's operators do the arithmetic. */
typedef uint32_t words __attribute__((vector_size(32)));
typedef uint64_t longs __attribute__((vector_size(32)));

#define LOW(value, bits) ((value) & ((UINT64_C(1) << (bits)) - 1))

/* The products of the low words. */
static THM_INLINE longs times(longs a, longs b)
{
    return (longs)_mm256_mul_epu32((vector)a, (vector)b);
}

static THM_INLINE vector load(const void *from)
{
    return _mm256_loadu_si256(from);
}

static THM_INLINE vector load_halves(const void *low, const void *high)
{
    return _mm256_loadu2_m128i(high, low);
}

static THM_INLINE void store(void *to, vector value)
{
    _mm256_storeu_si256(to, value);
}

/* Of four rows of four 64-bit numbers. */
static THM_INLINE void transpose(vector row[4])
{
    vector a = _mm256_unpacklo_epi64(row[0], row[1]), b = _mm256_unpackhi_epi64(row[0], row[1]);
    vector c = _mm256_unpacklo_epi64(row[2], row[3]), d = _mm256_unpackhi_epi64(row[2], row[3]);
    row[0] = _mm256_permute2x128_si256(a, c, 0x20);
    row[1] = _mm256_permute2x128_si256(b, d, 0x20);
    row[2] = _mm256_permute2x128_si256(a, c, 0x31);
    row[3] = _mm256_permute2x128_si256(b, d, 0x31);
}

#endif
