/* x of spec 5.1: how many entries of the Gaussian table are below u. All of it is secret. */
#ifndef THM_CDT_H
#define THM_CDT_H

#include "base/arith.h"
#include "base/bytes.h"

enum { THM_LIMB_BITS = 31 };

#define THM_LIMB_MASK UINT32_C(0x7fffffff)

/* 2^83 - 1 - u. A limb leaves a bit free, so that the sign of a difference is its borrow. */
typedef struct {
    uint32_t low, middle, high;
} thm_gap;

/* Reads 12 bytes, of which u is the low 83 bits. */
static THM_INLINE thm_gap thm_gap_read(const uint8_t *bytes)
{
    uint32_t a = ~thm_load32(bytes), b = ~thm_load32(bytes + 4), c = ~thm_load32(bytes + 8);
    return (thm_gap){a & THM_LIMB_MASK, (a >> 31 | b << 1) & THM_LIMB_MASK,
                     (b >> 30 | c << 2) & 0x1fffff};
}

/* 1 if the gap is below the one with these limbs, else 0. */
static THM_INLINE uint32_t thm_gap_is_below(thm_gap gap, uint32_t low, uint32_t middle,
                                            uint32_t high)
{
    uint32_t borrow = (gap.low - low) >> 31;
    borrow = (gap.middle - middle - borrow) >> 31;
    return (gap.high - high - borrow) >> 31;
}

/* x, for two candidates, given by their bytes. */
void thm_cdt_scan_portable(uint32_t x[2], const uint8_t *first, const uint8_t *second);
void thm_cdt_scan_m4(uint32_t x[2], const uint8_t *first, const uint8_t *second);

static THM_INLINE void thm_cdt_scan(uint32_t x[2], const uint8_t *first, const uint8_t *second)
{
    THM_ON_M4(thm_cdt_scan_m4, thm_cdt_scan_portable)(x, first, second);
}

#endif
