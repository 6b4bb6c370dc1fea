/* The kernels of haetae/fft.h, on four complex numbers at a time. */
#include "haetae/fft.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

enum { VECTORS = THM_CLASS_SIZE / 4, ODD = 0xaa };

static THM_INLINE vector swap_parts(vector a)
{
    return _mm256_shuffle_epi32(a, 0xb1);
}

/* Negates each real part. */
static THM_INLINE vector negate_re(vector a)
{
    return _mm256_sign_epi32(a, _mm256_set1_epi64x(0x1ffffffff));
}

/* thm_mul_high of the real parts of a and b, and of those of c and d, as one complex number. */
static THM_INLINE vector highs(vector a, vector b, vector c, vector d)
{
    const vector half = _mm256_set1_epi64x(0x80000000);
    return _mm256_blend_epi32(swap_parts(_mm256_add_epi64(_mm256_mul_epi32(a, b), half)),
                              _mm256_add_epi64(_mm256_mul_epi32(c, d), half), ODD);
}

static THM_INLINE void butterfly(vector *e, vector *x, vector root)
{
    vector root_im = swap_parts(root), x_im = swap_parts(*x);
    vector o =
        _mm256_add_epi32(highs(root, *x, root, x_im), negate_re(highs(root_im, x_im, root_im, *x)));
    o = _mm256_slli_epi32(o, 6);
    *x = _mm256_sub_epi32(*e, o);
    *e = _mm256_add_epi32(*e, o);
}

/* Four Gaussian integers, from place t on, times their roots. */
static THM_INLINE vector terms(const uint32_t *re, const uint32_t *im, size_t t,
                               const thm_complex *roots)
{
    vector up = t % 8 ? _mm256_setr_epi32(12, 12, 8, 8, 4, 4, 0, 0)
                      : _mm256_setr_epi32(28, 28, 24, 24, 20, 20, 16, 16);
    vector a = _mm256_srai_epi32(_mm256_sllv_epi32(_mm256_set1_epi32((int32_t)re[t / 8]), up), 28);
    vector b = _mm256_srai_epi32(_mm256_sllv_epi32(_mm256_set1_epi32((int32_t)im[t / 8]), up), 28);
    vector root = load(roots + t);
    return _mm256_add_epi32(_mm256_mullo_epi32(a, root),
                            _mm256_mullo_epi32(b, negate_re(swap_parts(root))));
}

static THM_INLINE int64_t root_bits(size_t t)
{
    int64_t bits;
    thm_copy(&bits, &thm_roots[t], sizeof bits);
    return bits;
}

/* -i times the roots. */
static THM_INLINE vector turned(vector roots)
{
    return swap_parts(negate_re(roots));
}

/* The roots numbered (4 t + r) step, for four values of t. in: those are below 128 */
static THM_INLINE vector four_roots(size_t t, unsigned r, size_t step)
{
    size_t first = (4 * t + r) * step;
    return _mm256_setr_epi64x(root_bits(first), root_bits(first + 4 * step),
                              root_bits(first + 8 * step), root_bits(first + 12 * step));
}

void thm_fft_class_avx2(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in, unsigned r)
{
    static const uint8_t reversed[VECTORS] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    /* At first u[t] holds place t of the blocks of 16 numbered 0, 2, 1 and 3. */
    vector u[VECTORS];
#pragma GCC unroll 16
    for (size_t i = 0; i < VECTORS; i++) {
        vector a = terms(in->digits[0], in->digits[1], 4 * i, thm_roots);
        vector b = terms(in->digits[2], in->digits[3], 4 * i, thm_roots + THM_CLASS_SIZE);
        u[reversed[i]] = _mm256_srai_epi32(_mm256_add_epi32(a, b), 4);
    }
#pragma GCC unroll 4
    for (size_t half = 1; half < VECTORS; half *= 2) {
#pragma GCC unroll 8
        for (size_t t = 0; t < half; t++) {
            size_t number = (4 * t + r) * (64 / half);
            vector root = _mm256_set1_epi64x(root_bits(number % 128));
            if (number >= 128)
                root = turned(root);
#pragma GCC unroll 8
            for (size_t i = t; i < VECTORS; i += 2 * half)
                butterfly(&u[i], &u[i + half], root);
        }
    }
#pragma GCC unroll 4
    for (size_t t = 0; t < VECTORS; t += 4) {
        vector *block = &u[t];
        vector first = t < 8 ? four_roots(t, r, 4) : turned(four_roots(t - 8, r, 4)),
               second = four_roots(t, r, 2);
        transpose(block);
        butterfly(&block[0], &block[2], first);
        butterfly(&block[1], &block[3], first);
        butterfly(&block[0], &block[1], second);
        butterfly(&block[2], &block[3], turned(second));
        store(v + t, block[0]);
        store(v + t + 16, block[2]);
        store(v + t + 32, block[1]);
        store(v + t + 48, block[3]);
    }
}

/* The two squares of each number. As in the portable twin, 4 x saturates. */
static THM_INLINE vector squares(vector x)
{
    vector top = _mm256_set1_epi32((1 << 29) - 1);
    vector limited = _mm256_slli_epi32(_mm256_min_epi32(_mm256_max_epi32(x, ~top), top), 2);
    limited |= _mm256_srli_epi32(_mm256_cmpgt_epi32(x, top), 30);
    return highs(limited, limited, swap_parts(limited), swap_parts(limited));
}

uint32_t thm_fft_add_squares_avx2(uint32_t sum[THM_CLASS_SIZE], const thm_complex v[THM_CLASS_SIZE])
{
    vector seen = _mm256_setzero_si256();
    for (size_t t = 0; t < THM_CLASS_SIZE; t += 8) {
        vector pairs = _mm256_hadd_epi32(squares(load_halves(v + t, v + t + 4)),
                                         squares(load_halves(v + t + 2, v + t + 6)));
        vector total = _mm256_add_epi32(load(sum + t), pairs);
        store(sum + t, total);
        seen |= _mm256_add_epi32(total, _mm256_set1_epi32(1));
    }
    uint64_t both = (uint64_t)(seen[0] | seen[1] | seen[2] | seen[3]);
    return (uint32_t)(both | both >> 32);
}

#endif
