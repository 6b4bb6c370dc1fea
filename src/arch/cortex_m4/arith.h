/* The operations of base/arith.h, in instructions that always take one cycle on the Cortex-M4. */
#ifndef THM_CORTEX_M4_ARITH_H
#define THM_CORTEX_M4_ARITH_H

#include "base/compiler.h"

static THM_INLINE int32_t thm_mul_high(int32_t a, int32_t b)
{
    int32_t result;
    __asm__("smmulr %0, %1, %2" : "=r"(result) : "r"(a), "r"(b));
    return result;
}

static THM_INLINE int32_t thm_add_high(int32_t acc, int32_t a, int32_t b)
{
    int32_t result;
    __asm__("smmlar %0, %1, %2, %3" : "=r"(result) : "r"(a), "r"(b), "r"(acc));
    return result;
}

static THM_INLINE int32_t thm_sub_high(int32_t acc, int32_t a, int32_t b)
{
    int32_t result;
    __asm__("smmlsr %0, %1, %2, %3" : "=r"(result) : "r"(a), "r"(b), "r"(acc));
    return result;
}

static THM_INLINE void thm_mul_carry(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    uint32_t word0 = *low, word1 = *high;
    __asm__("umaal %0, %1, %2, %3" : "+r"(word0), "+r"(word1) : "r"(a), "r"(b));
    *low = word0;
    *high = word1;
}

static THM_INLINE void thm_mul_into(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b)
{
    uint32_t word0 = *low, word1 = *high;
    __asm__("umlal %0, %1, %2, %3" : "+r"(word0), "+r"(word1) : "r"(a), "r"(b));
    *low = word0;
    *high = word1;
}

static THM_INLINE int64_t thm_add_squares(int64_t acc, uint32_t pair)
{
    __asm__("smlald %Q0, %R0, %1, %1" : "+r"(acc) : "r"(pair));
    return acc;
}

static THM_INLINE uint32_t thm_add_hinges(uint32_t acc, uint32_t x, uint32_t knots, uint32_t slopes)
{
    __asm__("uqsub16 %1, %1, %2\n\tsmlad %0, %1, %3, %0"
            : "+r"(acc), "+&r"(knots)
            : "r"(x * 0x10001), "r"(slopes));
    return acc;
}

static THM_INLINE uint32_t thm_normalise(uint32_t *x)
{
    uint32_t zeros = (uint32_t)__builtin_clz(*x);
    *x <<= zeros;
    return zeros;
}

#endif
