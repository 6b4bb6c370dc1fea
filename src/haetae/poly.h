/* Polynomials of 16-bit coefficients. Mod q, every function takes any 16-bit representative. */
#ifndef THM_POLY_H
#define THM_POLY_H

#include "base/backend.h"
#include "base/compiler.h"

enum { THM_N = 256 };

/* Signing keeps some polynomials in the caller's byte buffer. */
typedef int16_t THM_MAY_ALIAS thm_coeff;

typedef struct THM_MAY_ALIAS {
    _Alignas(uint32_t) thm_coeff c[THM_N];
} thm_poly;

/* The NTT of spec 2 and its inverse, in place. out: centred */
void thm_ntt_portable(thm_poly *a);
void thm_ntt_m4(thm_poly *a);
void thm_ntt_avx2(thm_poly *a);
void thm_inverse_ntt_portable(thm_poly *a);
void thm_inverse_ntt_m4(thm_poly *a);
void thm_inverse_ntt_avx2(thm_poly *a);

static THM_INLINE void thm_ntt(thm_poly *a)
{
    THM_KERNEL(thm_ntt)(a);
}

static THM_INLINE void thm_inverse_ntt(thm_poly *a)
{
    THM_KERNEL(thm_inverse_ntt)(a);
}

/* sum += a b mod q, entry by entry, where a is those of `count` little-endian 16-bit values that
 * are below q. Returns how many those are. a is public. */
size_t thm_mul_add_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);
size_t thm_mul_add_m4(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);

static THM_INLINE size_t thm_mul_add(thm_coeff *sum, const uint8_t *a, const thm_coeff *b,
                                     size_t count)
{
    return THM_ON_M4(thm_mul_add_m4, thm_mul_add_portable)(sum, a, b, count);
}

/* The same for all the values, whatever they are. in: count is a positive multiple of 16 */
void thm_mul_add_all_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);
void thm_mul_add_all_m4(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);
void thm_mul_add_all_avx2(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count);

static THM_INLINE void thm_mul_add_all(thm_coeff *sum, const uint8_t *a, const thm_coeff *b,
                                       size_t count)
{
    THM_KERNEL(thm_mul_add_all)(sum, a, b, count);
}

/* a = a b mod q, entry by entry. */
void thm_poly_mul_portable(thm_poly *a, const thm_poly *b);
void thm_poly_mul_avx2(thm_poly *a, const thm_poly *b);

static THM_INLINE void thm_poly_mul(thm_poly *a, const thm_poly *b)
{
    THM_ON_AVX2(thm_poly_mul_avx2, thm_poly_mul_portable)(a, b);
}

/* The sum of the squared coefficients. */
int64_t thm_poly_norm(const thm_poly *a);

#endif
