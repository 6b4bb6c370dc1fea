/* thm_scale_in_place of haetae/scale.h, four samples at a time. */
#include "haetae/scale.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

/* Twice y, before its last rounding, for four values of X. No sum overflows: a product leaves room
 * for two words. */
static THM_INLINE vector halves(longs value, const longs scale[3])
{
    longs high = value >> 32;
    longs word1 =
        times(value, scale[1]) + ((times(value, scale[0]) + (UINT64_C(1) << 31)) >> 32) + (1 << 27);
    longs word2 = times(value, scale[2]) + (word1 >> 32);
    word1 = times(high, scale[0]) + LOW(word1, 32);
    longs middle = times(high, scale[1]) + LOW(word2, 32) + (word1 >> 32);
    return (vector)((times(high, scale[2]) + (word2 >> 32) + (middle >> 32)) >> 26);
}

void thm_scale_in_place_avx2(thm_fixed samples[2 * THM_N], const uint8_t *signs,
                             const thm_wide *scale)
{
    const longs zero = {0},
                factor[3] = {zero + scale->word[0], zero + scale->word[1], zero + scale->word[2]};
    for (size_t t = 0; t < THM_N; t += 8) {
        const thm_fixed *from = samples + 2 * t;
        vector a = halves((longs)load_halves(from, from + 8), factor),
               b = halves((longs)load_halves(from + 4, from + 12), factor);
        words y = (words)_mm256_shuffle_ps((__m256)a, (__m256)b, 0x88);
        words bits = ((words){0} + signs[t / 8]) >> (words){0, 1, 2, 3, 4, 5, 6, 7} & 1;
        store(samples + t, (vector)((((y & UINT32_MAX >> 3) + 1) >> 1 ^ -bits) + bits));
    }
}

#endif
