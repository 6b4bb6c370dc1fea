#include "haetae/scale.h"

#include "base/bytes.h"

/* What is added before the shift: nothing, half of the last place kept, or what fmul adds. */
typedef enum { DOWN, NEAREST, AS_FMUL } rounding;

/* a = a b / 2^shift. in: with NEAREST, shift is at most 32; with AS_FMUL it is 76 */
static THM_NOINLINE void mul_shift(thm_wide *a, const thm_wide *b, unsigned shift, rounding how)
{
    uint32_t half = how == NEAREST ? UINT32_C(1) << (shift - 1) : 0, fmul = how == AS_FMUL;
    *a = thm_wide_mul(*a, *b, (thm_wide){{half, fmul << 15, fmul << 11}}, shift);
}

static THM_NOINLINE void subtract_from(thm_wide *a, const thm_wide *from)
{
    *a = thm_wide_sub(*from, *a);
}

THM_NOINLINE void thm_scale_from_sum(const thm_params *p, thm_wide *value)
{
    thm_wide half = *value, factor, other = {{0}}, *r = value;
    other.word[0] = 1;
    mul_shift(&half, &other, 1, NEAREST);
    *r = p->newton3;
    other = p->newton1;
    mul_shift(r, &half, 76, AS_FMUL);
    subtract_from(r, &other);
    other.word[0] = other.word[1] = 0;
    other.word[2] = 3 << 11; /* three halves */
    for (unsigned step = 0; step < 6; step++) {
        factor = *r;
        mul_shift(&factor, r, 76, DOWN);
        mul_shift(&factor, &half, 76, AS_FMUL);
        subtract_from(&factor, &other);
        mul_shift(r, &factor, 76, AS_FMUL);
    }
    other.word[0] = p->radius;
    other.word[2] = 0;
    mul_shift(r, &other, 13, NEAREST);
}

void thm_scale_in_place_portable(thm_fixed samples[2 * THM_N], const uint8_t *signs,
                                 const thm_wide *scale)
{
    const thm_wide factor = *scale;
    for (size_t first = 0; first < THM_N; first += 32) {
        uint32_t bits = thm_load32(&signs[first / 8]);
        for (size_t t = first; t < first + 32; t++, bits >>= 1) {
            uint64_t value;
            thm_copy(&value, &samples[2 * t], sizeof value);
            samples[t] = thm_scale_sample(value, factor, bits);
        }
    }
}
