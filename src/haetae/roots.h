/* Roots of unity. */
#ifndef THM_ROOTS_H
#define THM_ROOTS_H

#include "haetae/poly.h"

typedef struct {
    int32_t re, im;
} thm_complex;

/* 426^rev8(i), as fractions of q: see modq.h. */
extern const THM_FLASH int32_t thm_zetas[THM_N];

/* The first two of them over 256, for the last layer of the inverse NTT. */
extern const THM_FLASH int32_t thm_last_factors[2];

/* root[t] of spec 3.1, times 2^10, for t < 128. The Cortex-M4's table goes on with root[4 t]. */
extern const THM_FLASH thm_complex thm_roots[THM_N / 2 + THM_ON_M4(THM_N / 4, 0)];

/* 128 further on, a root is -i times itself. avr-gcc 5.4 miscopies a whole one out of flash. */
static THM_INLINE thm_complex thm_root(size_t t)
{
    int32_t re = thm_roots[t % (THM_N / 2)].re, im = thm_roots[t % (THM_N / 2)].im;
    return t < THM_N / 2 ? (thm_complex){re, im} : (thm_complex){im, -re};
}

#endif
