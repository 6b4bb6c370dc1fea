/* The kernels of Spread (spec 3.1). All their data is secret.
 *
 * The FFT's first two layers round nothing, and after them the outputs with index r mod 4 depend
 * only on entries with index r mod 4. So we take one such class at a time, in a quarter of the
 * memory, and get the same bits.
 *
 * Values are kept times 2^6 and roots times 2^10, so that mul(x, y) is a rounded high word. With
 * |s| <= 2, a value is below 2 * 256 * 2^16 * 2 / pi < 2^25, so that fits. */
#ifndef THM_FFT_H
#define THM_FFT_H

#include "haetae/roots.h"

enum { THM_CLASS_SIZE = THM_N / 4 };

/* For t = 8 group + j, nibble j of digits[0..3][group] gives two Gaussian integers, a and b. */
typedef struct {
    uint32_t digits[4][8];
} thm_fft_input;

/* v[rev6(t)] = a root[t] + b root[t + 64]; then the layers of width 8 to 256, for class r. */
void thm_fft_class_portable(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in, unsigned r);
void thm_fft_class_avx2(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in, unsigned r);
void thm_fft_class_m4(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in, unsigned r);

/* Step 3. Returns the OR of each new sum plus 1. Sums are exact as long as that is below 2^30. */
uint32_t thm_fft_add_squares_portable(uint32_t sum[THM_CLASS_SIZE],
                                      const thm_complex v[THM_CLASS_SIZE]);
uint32_t thm_fft_add_squares_avx2(uint32_t sum[THM_CLASS_SIZE],
                                  const thm_complex v[THM_CLASS_SIZE]);
uint32_t thm_fft_add_squares_m4(uint32_t sum[THM_CLASS_SIZE], const thm_complex v[THM_CLASS_SIZE]);

static THM_INLINE void thm_fft_class(thm_complex v[THM_CLASS_SIZE], const thm_fft_input *in,
                                     unsigned r)
{
    THM_KERNEL(thm_fft_class)(v, in, r);
}

static THM_INLINE uint32_t thm_fft_add_squares(uint32_t sum[THM_CLASS_SIZE],
                                               const thm_complex v[THM_CLASS_SIZE])
{
    return THM_KERNEL(thm_fft_add_squares)(sum, v);
}

#endif
