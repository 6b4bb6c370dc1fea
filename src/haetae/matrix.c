#include "haetae/matrix.h"

#include "base/bytes.h"
#include "haetae/modq.h"
#include "haetae/pack.h"

THM_NOINLINE void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, const uint8_t *seed_a,
                                     uint16_t n, thm_tail tail)
{
    thm_uniform stream;
    thm_uniform_start(&stream, seed_a, n, tail);
    while (thm_uniform_next(&stream))
        thm_mul_add(&sum->c[stream.first], stream.values, &column->c[stream.first], stream.count);
}

THM_NOINLINE void thm_matrix_add(thm_poly *sum, int32_t factor, const uint8_t *seed_a, uint16_t n,
                                 thm_tail tail)
{
    thm_uniform stream;
    thm_uniform_start(&stream, seed_a, n, tail);
    while (thm_uniform_next(&stream)) {
        thm_coeff *at = &sum->c[stream.first];
        const uint8_t *values = stream.values;
        for (size_t t = 0, count = stream.count; t < count; t++)
            at[t] = (int16_t)thm_centre(thm_load16(values + 2 * t) + factor * at[t]);
    }
}

void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i)
{
    const uint8_t *packed = pk + thm_pk_row_offset(p, i);
    if (p->d) {
        thm_unpack(out, packed, thm_pk_width(p));
        thm_matrix_add(out, -2, pk, thm_matrix_nonce(p, i, p->l - 1u), THM_NO_TAIL);
        thm_ntt(out);
        return;
    }
    /* An even representative has an exact half. */
    for (size_t t = 0; t < THM_N; t++) {
        int32_t value = thm_load16(packed + 2 * t);
        out->c[t] = (int16_t)((value - (value & 1) * THM_Q) >> 1);
    }
}
