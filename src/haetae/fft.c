#include "haetae/fft.h"

#include "haetae/secret.h"

static THM_INLINE size_t reverse3(size_t i)
{
    return (i & 1) << 2 | (i & 2) | i >> 2;
}

static void load(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in)
{
    for (unsigned t = 0; t < THM_CLASS_SIZE; t++) {
        thm_complex a = {thm_nibble(in->digits[0][t / 8], t % 8),
                         thm_nibble(in->digits[1][t / 8], t % 8)};
        thm_complex b = {thm_nibble(in->digits[2][t / 8], t % 8),
                         thm_nibble(in->digits[3][t / 8], t % 8)};
        thm_complex x = thm_root(t), y = thm_root(t + THM_CLASS_SIZE);
        v[8 * reverse3(t % 8) + reverse3(t / 8)] = (thm_complex){
            (a.re * x.re - a.im * x.im + b.re * y.re - b.im * y.im) >> 4,
            (a.re * x.im + a.im * x.re + b.re * y.im + b.im * y.re) >> 4,
        };
    }
}

void thm_fft_class_portable(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in, unsigned r)
{
    load(v, in);
    for (size_t half = 1, step = 64; half < THM_CLASS_SIZE; half *= 2, step /= 2) {
        for (size_t t = 0; t < half; t++) {
            thm_complex root = thm_root((4 * t + r) * step);
            for (size_t i = t; i < THM_CLASS_SIZE; i += 2 * half) {
                thm_complex e = v[i], x = v[i + half];
                int32_t re = 64 * (thm_mul_high(root.re, x.re) - thm_mul_high(root.im, x.im));
                int32_t im = 64 * (thm_mul_high(root.re, x.im) + thm_mul_high(root.im, x.re));
                v[i] = (thm_complex){e.re + re, e.im + im};
                v[i + half] = (thm_complex){e.re - re, e.im - im};
            }
        }
    }
}

/* mul(x, x), or about 2^30 if 4 x does not fit. */
static THM_INLINE uint32_t square(int32_t x)
{
    uint32_t excess = ((uint32_t)x + (UINT32_C(1) << 29)) >> 30;
    uint32_t limit = (uint32_t)(thm_mask_negative(x) ^ INT32_MAX);
    int32_t scaled = (int32_t)thm_select(thm_mask_zero(excess), (uint32_t)x << 2, limit);
    return (uint32_t)thm_mul_high(scaled, scaled);
}

uint32_t thm_fft_add_squares_portable(uint32_t sum[THM_CLASS_SIZE],
                                      const thm_complex v[THM_CLASS_SIZE])
{
    uint32_t seen = 0;
    for (size_t t = 0; t < THM_CLASS_SIZE; t++) {
        sum[t] += square(v[t].re) + square(v[t].im);
        seen |= sum[t] + 1;
    }
    return seen;
}
