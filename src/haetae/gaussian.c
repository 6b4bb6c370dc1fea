#include "haetae/gaussian.h"

const THM_FLASH uint64_t thm_odds_magnitudes[THM_ODDS_TERMS] = {
    55868746,        743564434,       6953427278,      55833338892,
    390932311155,    2345623661771,   11728123872951,  46912496106200,
    140737488354861, 281474976710650, 281474976710657,
};

/* p of spec 5.1, about 2^48 exp(-e / 2^48). The coefficients alternate in sign, and so does p, so
 * we keep magnitudes: each step subtracts a product, rounded up and down in turn.
 * in: e16 = e 2^16, where e < 333 2^39 */
static THM_INLINE uint64_t acceptance_odds(uint64_t e16)
{
    const THM_FLASH uint64_t *magnitudes = thm_odds_magnitudes;
    __asm__("" : "+r"(magnitudes)); /* from a constant, GCC subtracts conditionally */
    uint64_t p = magnitudes[0];
    THM_UNROLL(5)
    for (size_t i = 1; i < THM_ODDS_TERMS; i += 2) {
        p = magnitudes[i] - thm_mul_high64(p, e16, true);
        p = magnitudes[i + 1] - thm_mul_high64(p, e16, false);
    }
    return p;
}

void thm_gaussian_test_portable(thm_candidate *out, const uint8_t *candidate, uint32_t x)
{
    const uint8_t *fraction = candidate + THM_CANDIDATE_Y;
    thm_wide y = {{thm_load32(fraction), thm_load32(fraction + 4), fraction[8] | x << 8}};
    thm_wide y2 = thm_wide_mul(y, y, (thm_wide){{0}}, 76);

    uint64_t t = thm_load64(candidate + THM_CANDIDATE_T) & UINT64_C(0xffffffffffff);
    /* X is 0 if Y is below 2^15. */
    int32_t even_zero = thm_mask_zero(y.word[0] >> 15 | y.word[1] | y.word[2] | (uint32_t)(t & 1));

    /* e is square - x^2 2^68, over 2^29 and rounded. */
    uint64_t excess = (uint64_t)(y2.word[2] - (x * x << 4)) << 32 | y2.word[1];
    uint64_t e16 = ((excess << 19 | y2.word[0] >> 13) + (UINT32_C(1) << 15)) & ~UINT64_C(0xffff);
    int32_t below = thm_mask_negative64((int64_t)((t & ~UINT64_C(1)) - acceptance_odds(e16)));
    *out = (thm_candidate){y2, (uint16_t)x, (uint16_t)(below & ~even_zero & 1)};
}
