/* From the Gaussian samples to a point on the sphere: steps 2 to 5 of spec 5.2. All is secret. */
#ifndef THM_SCALE_H
#define THM_SCALE_H

#include "haetae/params.h"

typedef int32_t THM_MAY_ALIAS thm_fixed; /* 13 fraction bits */

/* Steps 2 to 4: from the sum of squares to the radius over its square root, in place. */
void thm_scale_from_sum(const thm_params *p, thm_wide *value);

/* Step 5. Its three roundings add up to one: (X scale + 2^31 + 2^59 + 2^122) / 2^123.
 * out: at most the radius; the mask keeps it to 2^28 whatever the scale */
static THM_INLINE int32_t thm_scale_sample(uint64_t value, thm_wide scale, uint32_t sign_bit)
{
#if defined(__SIZEOF_INT128__)
    __extension__ typedef unsigned __int128 product;
    product low = (product)value * (scale.word[0] | (uint64_t)scale.word[1] << 32) +
                  ((UINT64_C(1) << 31) | UINT64_C(1) << 59);
    uint32_t halves = (uint32_t)(((product)value * scale.word[2] + (uint64_t)(low >> 64)) >> 58);
#else
    uint32_t sum[5] = {UINT32_C(1) << 31, UINT32_C(1) << 27, 0};
    thm_wide_row(&sum[0], scale, (uint32_t)value);
    thm_wide_row(&sum[1], scale, (uint32_t)(value >> 32));
    uint32_t halves = sum[3] >> 26 | sum[4] << 6;
#endif
    return thm_negate_if(thm_mask_bit(sign_bit, 0),
                         (int32_t)(((halves & UINT32_MAX >> 3) + 1) >> 1));
}

/* From each X, in two words, to y in the first half of the same array. */
void thm_scale_in_place_portable(thm_fixed samples[2 * THM_N], const uint8_t *signs,
                                 const thm_wide *scale);
void thm_scale_in_place_avx2(thm_fixed samples[2 * THM_N], const uint8_t *signs,
                             const thm_wide *scale);

static THM_INLINE void thm_scale_in_place(thm_fixed samples[2 * THM_N], const uint8_t *signs,
                                          const thm_wide *scale)
{
    THM_ON_AVX2(thm_scale_in_place_avx2, thm_scale_in_place_portable)(samples, signs, scale);
}

#endif
