#include "haetae/poly.h"

#include "base/bytes.h"
#include "haetae/modq.h"

void thm_poly_mul(thm_poly *a, const thm_poly *b)
{
    for (size_t t = 0; t < THM_N; t++)
        a->c[t] = (int16_t)thm_reduce((int32_t)a->c[t] * b->c[t]);
}

void thm_mul_add(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    /* At worst -2^15 - 2^15 (2^16 - 1), which just fits. */
    for (size_t t = 0; t < count; t++)
        sum[t] = (int16_t)thm_reduce(sum[t] + (int32_t)thm_load16(a + 2 * t) * b[t]);
}

int64_t thm_poly_norm(const thm_poly *a)
{
    int64_t norm = 0;
    for (size_t t = 0; t < THM_N; t++)
        norm += thm_mul_long(a->c[t], a->c[t]);
    return norm;
}
