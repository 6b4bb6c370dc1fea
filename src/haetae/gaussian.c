#include "haetae/gaussian.h"

/* p of spec 5.1, about 2^48 exp(-e / 2^48). The coefficients alternate in sign, and so does p, so
 * we keep magnitudes: each step subtracts a product, rounded up and down in turn.
 * in: e < 333 2^39 */
static THM_INLINE uint64_t acceptance_odds(uint64_t e)
{
    static const uint64_t magnitudes[] = {
        55868746,        743564434,       6953427278,      55833338892,
        390932311155,    2345623661771,   11728123872951,  46912496106200,
        140737488354861, 281474976710650, 281474976710657,
    };
    uint64_t p = magnitudes[0];
#pragma GCC unroll 5
    for (size_t i = 1; i < sizeof magnitudes / sizeof magnitudes[0]; i += 2) {
        p = magnitudes[i] - thm_mul_high64(p, e << 16, UINT64_MAX);
        p = magnitudes[i + 1] - thm_mul_high64(p, e << 16, 0);
    }
    return p;
}

int32_t thm_gaussian_test(thm_wide *square, const uint8_t *candidate, uint32_t x)
{
    const uint8_t *fraction = candidate + THM_CANDIDATE_Y;
    thm_wide y = {{thm_load32(fraction), thm_load32(fraction + 4), fraction[8] | x << 8}};
    thm_wide y2 = thm_wide_mul(y, y, (thm_wide){{0}}, 76);
    *square = y2;

    uint64_t excess = (uint64_t)(y2.word[2] - (x * x << 4)) << 32 | y2.word[1];
    uint64_t p = acceptance_odds(((excess << 4 | y2.word[0] >> 28) + 1) >> 1);

    uint64_t t = thm_load64(candidate + THM_CANDIDATE_T) & UINT64_C(0xffffffffffff);
    uint64_t value = thm_gaussian_value(candidate, x);
    int32_t even_zero =
        thm_mask_zero((uint32_t)value | (uint32_t)(value >> 32) | (uint32_t)(t & 1));
    return thm_mask_negative64((int64_t)((t & ~UINT64_C(1)) - p)) & ~even_zero;
}
