#include "haetae/poly.h"

#include "base/bytes.h"
#include "haetae/modq.h"

size_t thm_mul_add_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    size_t t = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t value = thm_load16(a + 2 * i);
        if (value < THM_Q) {
            sum[t] = (int16_t)thm_reduce(sum[t] + value * b[t]);
            t++;
        }
    }
    return t;
}

void thm_mul_add_all_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    for (size_t t = 0; t < count; t++)
        sum[t] = (int16_t)thm_reduce(sum[t] + (int32_t)thm_load16(a + 2 * t) * b[t]);
}

void thm_poly_mul_portable(thm_poly *a, const thm_poly *b)
{
    THM_UNROLL(2)
    for (size_t t = 0; t < THM_N; t++)
        a->c[t] = (int16_t)thm_reduce((int32_t)a->c[t] * b->c[t]);
}

int64_t thm_poly_norm(const thm_poly *a)
{
    int64_t norm = 0;
    THM_UNROLL(4)
    for (size_t t = 0; t < THM_N; t += 2) {
        uint32_t pair;
        thm_copy(&pair, &a->c[t], sizeof pair);
        norm = thm_add_squares(norm, pair);
    }
    return norm;
}
