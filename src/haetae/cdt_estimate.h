/* x of spec 5.1, to within one, without the table.
 *
 * The table follows a Gaussian, so x is a concave function of the logarithm of the gap 2^83 - 1 -
 * u, and a few straight lines follow it closely. The estimate never falls as u rises, so it is
 * right for every u if it is right at both ends of each of the 167 intervals. The tests try those.
 */
#ifndef THM_CDT_ESTIMATE_H
#define THM_CDT_ESTIMATE_H

#include "base/arith.h"
#include "base/bytes.h"
#include "haetae/cdt_hinges.h"

/* Like a floating-point number: 256 times the gap's leading zeros, plus the inverse of the 8 bits
 * after its first one. A gap of 0 counts as 1. */
static THM_INLINE uint32_t thm_cdt_key(const uint8_t *candidate)
{
    /* Slide a window of 32 bits down the gap, 24 at a time, while fewer than 9 of them count.
     * `bottom` is the place of its lowest bit. */
    uint32_t window = ~thm_load32(candidate + 7) & 0x7ffffff;
    int32_t bottom = 56;
    THM_UNROLL(2)
    for (size_t byte = 7; byte > 1; byte -= 3) {
        int32_t slide = thm_mask_negative((int32_t)(window >> 8) - 1);
        window = thm_select(slide, ~thm_load32(candidate + byte - 3), window);
        bottom += 24 * slide;
    }
    int32_t slide = thm_mask_negative((int32_t)(window >> 8) - 1);
    window = thm_select(slide, ~thm_load32(candidate) | 1, window);
    bottom += 8 * slide;

    uint32_t zeros = thm_normalise(&window);
    return 256 * (zeros + (uint32_t)(51 - bottom)) + 511 - (window >> 23);
}

/* out: x or x - 1, and in [0, 165]. With the low bit of x, that gives x. */
static THM_INLINE uint32_t thm_cdt_estimate(const uint8_t *candidate)
{
    uint32_t key = thm_cdt_key(candidate), drop = 0;
    THM_UNROLL(8)
    for (size_t i = 0; i < sizeof cdt_knots / sizeof cdt_knots[0]; i++)
        drop = thm_add_hinges(drop, key, cdt_knots[i], cdt_slopes[i]);
    return (CDT_PLATEAU - drop) >> CDT_FRACTION_BITS;
}

#endif
