/* Unsigned numbers of 96 bits. */
#ifndef THM_WIDE_H
#define THM_WIDE_H

#include "base/arith.h"

typedef struct {
    uint32_t word[3]; /* least significant first */
} thm_wide;

/* a + b + carry mod 2^96. in: carry is 0 or 1 */
static THM_INLINE thm_wide thm_wide_add(thm_wide a, thm_wide b, uint32_t carry)
{
    uint64_t low = (uint64_t)a.word[0] + b.word[0] + carry;
    uint64_t middle = (uint64_t)a.word[1] + b.word[1] + (low >> 32);
    uint32_t high = a.word[2] + b.word[2] + (uint32_t)(middle >> 32);
    return (thm_wide){{(uint32_t)low, (uint32_t)middle, high}};
}

/* A sum of many, in whatever form the machine adds fastest. */
#if defined(__SIZEOF_INT128__)
__extension__ typedef unsigned __int128 thm_wide_sum;

static THM_INLINE thm_wide_sum thm_sum_add(thm_wide_sum sum, const thm_wide *term)
{
    return sum +
           ((thm_wide_sum)term->word[2] << 64 | (term->word[0] | (uint64_t)term->word[1] << 32));
}

static THM_INLINE thm_wide thm_sum_value(thm_wide_sum sum)
{
    return (thm_wide){{(uint32_t)sum, (uint32_t)(sum >> 32), (uint32_t)(sum >> 64)}};
}
#else
typedef thm_wide thm_wide_sum;

static THM_INLINE thm_wide_sum thm_sum_add(thm_wide_sum sum, const thm_wide *term)
{
    return thm_wide_add(sum, *term, 0);
}

static THM_INLINE thm_wide thm_sum_value(thm_wide_sum sum)
{
    return sum;
}
#endif

/* a - b mod 2^96. */
static THM_INLINE thm_wide thm_wide_sub(thm_wide a, thm_wide b)
{
    return thm_wide_add(a, (thm_wide){{~b.word[0], ~b.word[1], ~b.word[2]}}, 1);
}

/* Adds a b to sum[0..2], and puts the carry in sum[3]. */
static THM_INLINE void thm_wide_row(uint32_t sum[4], thm_wide a, uint32_t b)
{
    sum[3] = 0;
    thm_mul_carry(&sum[0], &sum[3], a.word[0], b);
    thm_mul_carry(&sum[1], &sum[3], a.word[1], b);
    thm_mul_carry(&sum[2], &sum[3], a.word[2], b);
}

/* (a b + addend) / 2^shift, rounded down, mod 2^96. in: shift is below 96, and no multiple of 32 */
static THM_INLINE thm_wide thm_wide_mul(thm_wide a, thm_wide b, thm_wide addend, unsigned shift)
{
    uint32_t sum[6] = {addend.word[0], addend.word[1], addend.word[2]};
    thm_wide_row(&sum[0], a, b.word[0]);
    thm_wide_row(&sum[1], a, b.word[1]);
    thm_wide_row(&sum[2], a, b.word[2]);
    const uint32_t *kept = &sum[shift / 32];
    unsigned down = shift % 32, up = 32 - down;
    return (thm_wide){{kept[0] >> down | kept[1] << up, kept[1] >> down | kept[2] << up,
                       kept[2] >> down | kept[3] << up}};
}

#endif
