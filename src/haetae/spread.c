/* The FFT's first two layers round nothing, and after them the outputs with index r mod 4 depend
 * only on entries with index r mod 4. So we take one such class at a time, in a quarter of the
 * memory, and get the same bits. */
#include "haetae/spread.h"

#include "base/wipe.h"
#include "haetae/secret.h"

enum { CLASS_SIZE = THM_N / 4 };

typedef struct {
    int32_t re, im; /* 16 fraction bits; within 2^25 of zero */
} complex;

#include "haetae/spread_table.h"

static THM_INLINE size_t reverse3(size_t i)
{
    return (i & 1) << 2 | (i & 2) | i >> 2;
}

/* Class r after the layers of width 2 and 4. Block rev6(t) holds the terms s[t + 64 j] root[t + 64
 * j]. Those 128 apart differ in their root by the factor -i, so each pair is a Gaussian integer
 * times one root. The second pair is then turned by (-i)^r. */
static void load_class(complex v[CLASS_SIZE], const uint8_t *packed, unsigned width, unsigned r)
{
    const size_t quarter = CLASS_SIZE / 8 * (size_t)width;
    const uint32_t mask = (UINT32_C(1) << width) - 1;
    const int32_t bias = (int32_t)width - 1, odd = r % 2 ? 1 : -1, sign = r < 2 ? 1 : -1;
    for (size_t high = 0; high < 8; high++, packed += width) {
        uint32_t bits[4];
#pragma GCC unroll 4
        for (size_t j = 0; j < 4; j++)
            bits[j] = thm_secret_eight(packed + j * quarter, width);
        for (size_t low = 0; low < 8; low++) {
            int32_t s[4];
#pragma GCC unroll 4
            for (size_t j = 0; j < 4; j++) {
                s[j] = bias - (int32_t)(bits[j] & mask);
                bits[j] >>= width;
            }
            complex a = {s[0], odd * s[2]}, b = {sign * s[1], sign * odd * s[3]};
            if (r % 2)
                b = (complex){b.im, -b.re};
            complex root_a = roots[8 * high + low], root_b = roots[8 * high + low + CLASS_SIZE];
            v[8 * reverse3(low) + reverse3(high)] = (complex){
                a.re * root_a.re - a.im * root_a.im + b.re * root_b.re - b.im * root_b.im,
                a.re * root_a.im + a.im * root_a.re + b.re * root_b.im + b.im * root_b.re,
            };
        }
    }
}

/* The layers of width 8 to 256. mul(x, y) is the rounded high word of 2^14 x times 2^2 y. */
static void transform_class(complex v[CLASS_SIZE], unsigned r)
{
    for (size_t half = 1, step = 64; half < CLASS_SIZE; half *= 2, step /= 2) {
        for (size_t t = 0; t < half; t++) {
            const complex *root = &roots[(4 * t + r) * step];
            int32_t root_re = root->re * (1 << 14), root_im = root->im * (1 << 14);
            for (size_t i = t; i < CLASS_SIZE; i += 2 * half) {
                complex e = v[i];
                int32_t re = 4 * v[i + half].re, im = 4 * v[i + half].im;
                int32_t o_re = thm_high(root_re, re) - thm_high(root_im, im);
                int32_t o_im = thm_add_high(thm_high(root_re, im), root_im, re);
                v[i] = (complex){e.re + o_re, e.im + o_im};
                v[i + half] = (complex){e.re - o_re, e.im - o_im};
            }
        }
    }
}

/* Step 3. Returns something other than 0 if a sum has reached 2^31. */
static uint32_t add_squares(int32_t sum[CLASS_SIZE], const complex v[CLASS_SIZE])
{
    uint32_t excess = 0;
    for (size_t t = 0; t < CLASS_SIZE; t++) {
        int64_t total = ((thm_mul_long(v[t].re, v[t].re) + 0x8000) >> 16) +
                        ((thm_mul_long(v[t].im, v[t].im) + 0x8000) >> 16) + sum[t];
        excess |= (uint32_t)(total >> 31);
        sum[t] = (int32_t)(total & INT32_MAX);
    }
    return excess;
}

static void keep_largest(int32_t largest[THM_SPREAD_MAX_COUNT], const int32_t sum[CLASS_SIZE])
{
    for (size_t t = 0; t < CLASS_SIZE; t++) {
        int32_t entry = sum[t];
#pragma GCC unroll 5
        for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++) {
            int32_t difference = largest[i] - entry;
            int32_t shortfall = difference & thm_mask_negative(difference);
            largest[i] -= shortfall;
            entry += shortfall;
        }
    }
}

int32_t thm_spread_weigh(const thm_params *p, const int32_t *largest)
{
    uint32_t total = 32; /* weights sum to at most 5 tau, and entries are cut to 22 bits */
    for (size_t i = 0; i < p->spread_count; i++) {
        int32_t tied = thm_mask_zero((uint32_t)(largest[i] ^ largest[p->spread_count - 1]));
        total +=
            thm_select(tied, p->spread_rest, p->tau) * (((uint32_t)largest[i] + 0x10200) >> 10);
    }
    return (int32_t)(total >> 6);
}

THM_NOINLINE int32_t thm_spread(const thm_params *p, const uint8_t *sk)
{
    complex v[CLASS_SIZE];
    int32_t sum[CLASS_SIZE], largest[THM_SPREAD_MAX_COUNT] = {0};
    uint32_t excess = 0;
    for (unsigned r = 0; r < 4; r++) {
        thm_fill(sum, 0, sizeof sum);
        for (size_t component = 1; component < thm_components(p); component++) {
            load_class(v, sk + thm_secret_offset(p, component), thm_secret_width(p, component), r);
            transform_class(v, r);
            excess |= add_squares(sum, v);
        }
        keep_largest(largest, sum);
    }
    uint32_t spread = (uint32_t)thm_spread_weigh(p, largest);
    thm_wipe(v, sizeof v);
    thm_wipe(sum, sizeof sum);
    thm_wipe(largest, sizeof largest);
    return (int32_t)thm_select(thm_mask_zero(excess), spread, INT32_MAX);
}
