/* The table follows a Gaussian, so x is a concave function of the logarithm of the gap, and a few
 * straight lines follow it closely. The estimate never falls as u rises, so it is right for every u
 * if it is right at both ends of each of the 167 intervals. The tests try those. */
#include "haetae/cdt.h"

typedef struct {
    int32_t slope, intercept;
} cdt_line;

#include "haetae/cdt_lines.h"

/* Like a floating-point number: 256 times the gap's leading zeros, plus the inverse of the 8 bits
 * after its first one. A gap of 0 counts as 1. */
static THM_INLINE int32_t key(const thm_gap *gap)
{
    uint32_t top = gap->high, next = gap->middle, last = gap->low | 1;
    int32_t skip_one = thm_mask_negative((int32_t)top - 1);
    top |= next & (uint32_t)skip_one;
    next = thm_select(skip_one, last, next);
    int32_t skip_two = thm_mask_negative((int32_t)top - 1);
    top |= next & (uint32_t)skip_two;
    next &= ~(uint32_t)skip_two;

    uint32_t shift = thm_leading_zeros(top);
    uint32_t leading = top << shift | next >> (THM_LIMB_BITS - shift);
    int32_t zeros = (int32_t)shift - 11 - THM_LIMB_BITS * (skip_one + skip_two);
    return 256 * zeros + 511 - (int32_t)(leading >> 23);
}

uint32_t thm_cdt_estimate(const thm_gap *gap)
{
    /* The least of the lines: each takes over where it falls below the one before. */
    int32_t at = key(gap), height = cdt_lines[0].slope * at + cdt_lines[0].intercept;
#pragma GCC unroll 16
    for (size_t i = 1; i < sizeof cdt_lines / sizeof cdt_lines[0]; i++) {
        int32_t change = cdt_lines[i].slope * at + cdt_lines[i].intercept;
        height += change & thm_mask_negative(change);
    }
    return (uint32_t)height >> CDT_LINE_FRACTION_BITS;
}
