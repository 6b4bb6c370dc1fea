/* Roots of unity. */
#ifndef THM_ROOTS_H
#define THM_ROOTS_H

#include "haetae/poly.h"

typedef struct {
    int32_t re, im;
} thm_complex;

/* 426^rev8(i), as fractions of q: see modq.h. */
extern const int32_t thm_zetas[THM_N];

/* The first two of them over 256, for the last layer of the inverse NTT. */
extern const int32_t thm_last_factors[2];

/* root[t] of spec 3.1, times 2^10. */
extern const thm_complex thm_roots[THM_N];

#endif
