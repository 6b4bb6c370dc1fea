#include "haetae/scale.h"

#include "base/bytes.h"

static const thm_wide fmul_rounding = {{0, UINT32_C(1) << 15, 1 << 11}};

/* out = (a b + addend) / 2^shift. It may be a or b. */
static THM_NOINLINE void mul_shift(thm_wide *out, const thm_wide *a, const thm_wide *b,
                                   const thm_wide *addend, unsigned shift)
{
    *out = thm_wide_mul(*a, *b, *addend, shift);
}

/* out = from - fmul(a, b) */
static THM_NOINLINE void subtract_product(thm_wide *out, const thm_wide *from, const thm_wide *a,
                                          const thm_wide *b)
{
    mul_shift(out, a, b, &fmul_rounding, 76);
    *out = thm_wide_sub(*from, *out);
}

THM_NOINLINE void thm_scale_from_sum(const thm_params *p, thm_wide *value)
{
    static const thm_wide zero = {{0}}, one = {{1}}, three_halves = {{0, 0, 3 << 11}},
                          half_unit = {{1 << 12}};
    const thm_wide radius = {{p->radius}};
    thm_wide half, factor, *r = value;
    mul_shift(&half, value, &one, &one, 1);
    subtract_product(r, &p->newton1, &half, &p->newton3);
    for (unsigned step = 0; step < 6; step++) {
        mul_shift(&factor, r, r, &zero, 76);
        subtract_product(&factor, &three_halves, &half, &factor);
        mul_shift(r, &factor, r, &fmul_rounding, 76);
    }
    mul_shift(value, r, &radius, &half_unit, 13);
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
