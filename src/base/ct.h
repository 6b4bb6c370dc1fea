/* Decisions on secrets without branches. A mask is 0, or -1 for true. */
#ifndef THM_CT_H
#define THM_CT_H

#include "base/compiler.h"

/* Mark the point from which branches and addresses may depend on a 32-bit variable, or on bytes,
 * that come from a secret. Each use says why that is safe. In the machine code of a device the mark
 * is a move of a register to itself, so that the code which ships is the code that is checked. */
#if defined(THM_VALGRIND)
#include <valgrind/memcheck.h>
#define THM_DECLASSIFY_BYTES(address, len) ((void)VALGRIND_MAKE_MEM_DEFINED(address, len))
#define THM_DECLASSIFY(x) THM_DECLASSIFY_BYTES(&(x), sizeof(x))
#elif defined(__thumb__)
#define THM_DECLASSIFY(x) __asm__ volatile(".syntax unified; mov %0, %0" : "+l"(x))
#define THM_DECLASSIFY_BYTES(address, len) \
    __asm__ volatile(".syntax unified; mov %0, %0; mov %1, %1" \
                     : \
                     : "l"(address), "l"(len) \
                     : "memory")
#elif defined(__riscv)
#define THM_DECLASSIFY(x) __asm__ volatile("ori %0, %0, 0" : "+r"(x))
#define THM_DECLASSIFY_BYTES(address, len) \
    __asm__ volatile("ori %0, %0, 0; ori %1, %1, 0" : : "r"(address), "r"(len) : "memory")
#else
#define THM_DECLASSIFY(x) ((void)0)
#define THM_DECLASSIFY_BYTES(address, len) ((void)0)
#endif

/* x < 0. The empty assembly hides that the mask has only two values: a compiler that knows it may
 * turn the masking back into a branch. */
static THM_INLINE int32_t thm_mask_negative(int32_t x)
{
    int mask = (int)(x >> 31);
    __asm__("" : "+r"(mask));
    return mask;
}

static THM_INLINE int32_t thm_mask_negative64(int64_t x)
{
    return thm_mask_negative((int32_t)(x >> 32));
}

static THM_INLINE int32_t thm_mask_zero(uint32_t x)
{
    return thm_mask_negative((int32_t)(~x & (x - 1)));
}

/* Bit n of x is set. */
static THM_INLINE int32_t thm_mask_bit(uint32_t x, unsigned n)
{
    return thm_mask_negative((int32_t)(x << (31 - n)));
}

static THM_INLINE uint32_t thm_select(int32_t mask, uint32_t if_true, uint32_t if_false)
{
    return if_false ^ ((uint32_t)mask & (if_true ^ if_false));
}

/* in: x is not INT32_MIN */
static THM_INLINE int32_t thm_negate_if(int32_t mask, int32_t x)
{
    return (x ^ mask) - mask;
}

/* The OR of the differences between two strings: 0 if they are equal. */
static inline uint32_t thm_difference(const uint8_t *a, const uint8_t *b, size_t len)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < len; i++)
        difference |= (uint32_t)(a[i] ^ b[i]);
    return difference;
}

#endif
