/* Polynomials of 16-bit coefficients. Mod q, every function takes any 16-bit representative. */
#ifndef THM_POLY_H
#define THM_POLY_H

#include "base/backend.h"
#include "base/compiler.h"

enum { THM_N = 256 };

/* Signing keeps some polynomials in the caller's byte buffer. */
typedef int16_t THM_MAY_ALIAS thm_coeff;

typedef struct THM_MAY_ALIAS {
    _Alignas(4) thm_coeff c[THM_N];
} thm_poly;

/* The NTT of spec 2 and its inverse, in place. out: centred */
void thm_ntt(thm_poly *a);
void thm_inverse_ntt(thm_poly *a);

/* a = a b mod q, entry by entry. */
void thm_poly_mul(thm_poly *a, const thm_poly *b);

/* sum += a b mod q for `count` entries, where a holds unsigned little-endian 16-bit values. */
void thm_mul_add(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);

/* The sum of the squared coefficients. */
int64_t thm_poly_norm(const thm_poly *a);

#endif
