/* Long products and the count of leading zeros: the arithmetic that a core may have an instruction
 * for, and may not do in constant time. Secrets meet these operations only here. */
#ifndef THM_ARITH_H
#define THM_ARITH_H

#include "base/backend.h"
#include "base/ct.h"

/* The high word of 2^32 acc + a b + 2^31: acc plus the rounded high word of the product. */
static THM_INLINE int32_t thm_add_high_portable(int32_t acc, int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)acc + (uint32_t)(((int64_t)a * b + INT64_C(0x80000000)) >> 32));
}

/* The high word of 2^32 acc - a b + 2^31. */
static THM_INLINE int32_t thm_sub_high_portable(int32_t acc, int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)acc + (uint32_t)((INT64_C(0x80000000) - (int64_t)a * b) >> 32));
}

/* 2^32 high + low becomes a b + high + low, which cannot overflow. */
static THM_INLINE void thm_mul_carry_portable(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    uint64_t sum = (uint64_t)a * b + *low + *high;
    *low = (uint32_t)sum;
    *high = (uint32_t)(sum >> 32);
}

/* in: x is not 0 */
static THM_INLINE uint32_t thm_leading_zeros_portable(uint32_t x)
{
    uint32_t zeros = 0;
#pragma GCC unroll 5
    for (uint32_t step = 16; step != 0; step /= 2) {
        uint32_t shift = step & (uint32_t)thm_mask_negative((int32_t)(x >> (32 - step)) - 1);
        zeros += shift;
        x <<= shift;
    }
    return zeros;
}

#if THM_CORTEX_M4
#include "arch/cortex_m4/arith.h"
#else
static THM_INLINE int32_t thm_high(int32_t a, int32_t b)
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

static THM_INLINE uint32_t thm_leading_zeros(uint32_t x)
{
    return thm_leading_zeros_portable(x);
}
#endif

static THM_INLINE int64_t thm_mul_long(int32_t a, int32_t b)
{
    return (int64_t)a * b;
}

/* (a b + addend) / 2^64, rounded down. */
static THM_INLINE uint64_t thm_mul_high64(uint64_t a, uint64_t b, uint64_t addend)
{
#if defined(__SIZEOF_INT128__)
    return (uint64_t)(__extension__((unsigned __int128)a * b + addend) >> 64);
#else
    uint32_t word0 = (uint32_t)addend, word1 = (uint32_t)(addend >> 32), word2 = 0;
    uint32_t carry = 0, word3 = 0;
    thm_mul_carry(&word0, &carry, (uint32_t)a, (uint32_t)b);
    thm_mul_carry(&word1, &carry, (uint32_t)(a >> 32), (uint32_t)b);
    thm_mul_carry(&word1, &word2, (uint32_t)a, (uint32_t)(b >> 32));
    word3 = carry;
    thm_mul_carry(&word2, &word3, (uint32_t)(a >> 32), (uint32_t)(b >> 32));
    return word2 | (uint64_t)word3 << 32;
#endif
}

#endif
