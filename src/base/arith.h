/* The arithmetic that a core may have an instruction for, or may not do in constant time. Secrets
 * meet long products and the count of leading zeros only here. */
#ifndef THM_ARITH_H
#define THM_ARITH_H

#include "base/backend.h"
#include "base/ct.h"

#if THIMBLE_LONG_MULTIPLY
static THM_INLINE uint64_t thm_mul_wide(uint32_t a, uint32_t b)
{
    return (uint64_t)a * b;
}

static THM_INLINE int64_t thm_mul_long(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}
#else
uint64_t thm_mul_wide(uint32_t a, uint32_t b);

static THM_INLINE int64_t thm_mul_long(int32_t a, int32_t b)
{
    uint32_t excess = (uint32_t)(thm_mask_negative(a) & b) + (uint32_t)(thm_mask_negative(b) & a);
    return (int64_t)(thm_mul_wide((uint32_t)a, (uint32_t)b) - ((uint64_t)excess << 32));
}
#endif

/* The high word of 2^32 acc + a b + 2^31: acc plus the rounded high word of the product. */
static THM_INLINE int32_t thm_add_high_portable(int32_t acc, int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)acc + (uint32_t)((thm_mul_long(a, b) + INT64_C(0x80000000)) >> 32));
}

/* The high word of 2^32 acc - a b + 2^31. */
static THM_INLINE int32_t thm_sub_high_portable(int32_t acc, int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)acc + (uint32_t)((INT64_C(0x80000000) - thm_mul_long(a, b)) >> 32));
}

/* 2^32 high + low becomes a b + high + low, which cannot overflow. */
static THM_INLINE void thm_mul_carry_portable(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    uint64_t sum = thm_mul_wide(a, b) + *low + *high;
    *low = (uint32_t)sum;
    *high = (uint32_t)(sum >> 32);
}

/* 2^32 high + low grows by a b, mod 2^64. */
static THM_INLINE void thm_mul_into_portable(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    uint64_t sum = thm_mul_wide(a, b) + (*low | (uint64_t)*high << 32);
    *low = (uint32_t)sum;
    *high = (uint32_t)(sum >> 32);
}

/* acc plus the squares of the two signed halves of `pair`. */
static THM_INLINE int64_t thm_add_squares_portable(int64_t acc, uint32_t pair)
{
    int32_t a = (int16_t)pair, b = (int16_t)(pair >> 16);
    return acc + ((uint32_t)(a * a) + (uint32_t)(b * b));
}

/* acc plus slope max(knot - x, 0) for two hinges, one in each half of `knots` and `slopes`.
 * in: x and each half are below 2^15 */
static THM_INLINE uint32_t thm_add_hinges_portable(uint32_t acc, uint32_t x, uint32_t knots,
                                                   uint32_t slopes)
{
    int32_t a = (int32_t)((knots & 0xffff) - x), b = (int32_t)((knots >> 16) - x);
    return acc + (slopes & 0xffff) * (uint32_t)(a & ~thm_mask_negative(a)) +
           (slopes >> 16) * (uint32_t)(b & ~thm_mask_negative(b));
}

/* Shift x up until its top bit is set, and return how far. Some cores take a cycle for each place
 * that they shift by, so each shift here is fixed. in: x is not 0 */
static THM_INLINE uint32_t thm_normalise_portable(uint32_t *x)
{
    uint32_t zeros = 0;
    THM_UNROLL(5)
    for (unsigned step = 16; step != 0; step /= 2) {
        int32_t clear = thm_mask_negative((int32_t)(*x >> (32 - step)) - 1);
        zeros += step & (uint32_t)clear;
        *x = thm_select(clear, *x << step, *x);
    }
    return zeros;
}

#if THM_CORTEX_M4
#include "arch/cortex_m4/arith.h"
#else
static THM_INLINE int32_t thm_mul_high(int32_t a, int32_t b)
{
    return thm_add_high_portable(0, a, b);
}

static THM_INLINE int32_t thm_add_high(int32_t acc, int32_t a, int32_t b)
{
    return thm_add_high_portable(acc, a, b);
}

static THM_INLINE int32_t thm_sub_high(int32_t acc, int32_t a, int32_t b)
{
    return thm_sub_high_portable(acc, a, b);
}

static THM_INLINE void thm_mul_carry(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    thm_mul_carry_portable(low, high, a, b);
}

static THM_INLINE void thm_mul_into(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    thm_mul_into_portable(low, high, a, b);
}

static THM_INLINE int64_t thm_add_squares(int64_t acc, uint32_t pair)
{
    return thm_add_squares_portable(acc, pair);
}

static THM_INLINE uint32_t thm_add_hinges(uint32_t acc, uint32_t x, uint32_t knots, uint32_t slopes)
{
    return thm_add_hinges_portable(acc, x, knots, slopes);
}

static THM_INLINE uint32_t thm_normalise(uint32_t *x)
{
    return thm_normalise_portable(x);
}
#endif

/* a b / 2^64, rounded up or down. in: a < 2^56 and b < 0.99 2^64, so the middle terms fit 64 bits
 */
static THM_INLINE uint64_t thm_mul_high64(uint64_t a, uint64_t b, bool round_up)
{
#if defined(__SIZEOF_INT128__)
    return (uint64_t)(__extension__((unsigned __int128)a * b + (round_up ? UINT64_MAX : 0)) >> 64);
#else
    uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    uint32_t word1 = (uint32_t)((thm_mul_wide(a0, b0) + (round_up ? UINT32_MAX : 0)) >> 32);
    uint32_t word2 = round_up ? UINT32_MAX : 0, word3 = 0;
    thm_mul_carry(&word1, &word2, a0, b1);
    thm_mul_into(&word1, &word2, a1, b0);
    thm_mul_into(&word2, &word3, a1, b1);
    return word2 | (uint64_t)word3 << 32;
#endif
}

#endif
