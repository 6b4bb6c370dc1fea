/* Arithmetic mod q on 16-bit representatives. *Centred* means within (q - 1) / 2 of zero. */
#ifndef THM_MODQ_H
#define THM_MODQ_H

#include "base/arith.h"

#define THM_Q INT32_C(64513)

/* A constant w is kept as the fraction 2^32 w / q, rounded. Then a w / q mod 1 is a plain wrapping
 * product, and q times that, rounded, is a w mod q, centred. The fraction is off by at most 1/2, so
 * the result is exact while |a| q / 2^33 < 1/2: that is, for |a| <= 66575. */
#define THM_FRACTION_ONE INT32_C(66575)

static THM_INLINE int32_t thm_wrapping_mul(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

static THM_INLINE int32_t thm_mul_fraction(int32_t a, int32_t fraction)
{
    return thm_mul_high(thm_wrapping_mul(a, fraction), THM_Q);
}

/* in:  |a| <= 2q; the fraction of 1 is off by only 0.22, so it allows more
 * out: centred */
static THM_INLINE int32_t thm_centre(int32_t a)
{
    return thm_mul_fraction(a, THM_FRACTION_ONE);
}

/* in:  anything
 * out: within (q + 3) / 2 of zero, so it fits 16 bits */
static THM_INLINE int32_t thm_reduce(int32_t a)
{
    const int32_t reciprocal = 1090768437; /* 2^46 / q */
    int32_t quotient = thm_add_high(1 << 13, a, reciprocal) >> 14;
    return (int32_t)((uint32_t)a - (uint32_t)quotient * THM_Q);
}

/* in:  in [-modulus, modulus)
 * out: in [0, modulus) */
static THM_INLINE int32_t thm_nonnegative(int32_t a, int32_t modulus)
{
    return a + (thm_mask_negative(a) & modulus);
}

#endif
