/* Lift, High and Round, of spec 4 and 5.2. All take secrets. */
#ifndef THM_ROUNDING_H
#define THM_ROUNDING_H

#include "haetae/modq.h"
#include "haetae/params.h"

/* Lift(2 half, parity): twice `half` is even, and adding the odd q flips its low bit.
 * in:  half in [-q, q); parity 0 or 1
 * out: in [0, 2q) */
static THM_INLINE int32_t thm_lift(int32_t half, uint32_t parity)
{
    return thm_nonnegative(2 * thm_nonnegative(half, THM_Q) - (int32_t)parity * THM_Q, 2 * THM_Q);
}

/* High(r): r / alpha to the nearest integer, mod m.
 * in:  r in [0, 2q)
 * out: in [0, m) */
static THM_INLINE int32_t thm_high_bits(int32_t r, unsigned log2_alpha, int32_t m)
{
    int32_t high = (r + (INT32_C(1) << (log2_alpha - 1))) >> log2_alpha; /* at most m */
    return high & thm_mask_negative(high - m);
}

static THM_INLINE int32_t thm_round(int32_t v)
{
    return (v + (1 << 12)) >> 13;
}

#endif
