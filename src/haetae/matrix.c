#include "haetae/matrix.h"

#include "base/bytes.h"
#include "haetae/modq.h"
#include "haetae/pack.h"
#include "haetae/uniform.h"

THM_NOINLINE void thm_matrix_draw(uint8_t *values, size_t count, const uint8_t *seed_a, uint16_t n)
{
    thm_sponge stream;
    thm_shake_seeded(&stream, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, n);
    thm_uniform_draw(values, count, &stream);
}

THM_NOINLINE void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, size_t count,
                                     const uint8_t *seed_a, uint16_t n)
{
    thm_sponge stream;
    thm_shake_seeded(&stream, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, n);
    thm_uniform_mul_add(sum->c, column->c, count, &stream);
}

/* From a, as little-endian bytes, to a - 2 b1, for b1 packed in 15 bits. */
static THM_NOINLINE void subtract_key(thm_poly *a, const uint8_t *packed)
{
    thm_bit_reader reader = {packed, 0, 0};
    for (thm_coeff *at = a->c; at < a->c + THM_N; at++)
        *at = (int16_t)thm_centre(thm_load16((uint8_t *)at) -
                                  2 * (int32_t)thm_read_bits(&reader, 15));
}

void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i)
{
    const uint8_t *packed = pk + thm_pk_row_offset(p, i);
    if (p->d) {
        thm_matrix_draw((uint8_t *)out, THM_N, pk, thm_matrix_nonce(p, i, p->l - 1u));
        subtract_key(out, packed);
        thm_ntt(out);
        return;
    }
    /* An even representative has an exact half. */
    for (size_t t = 0; t < THM_N; t++) {
        int32_t value = thm_load16(packed + 2 * t);
        out->c[t] = (int16_t)((value - (value & 1) * THM_Q) >> 1);
    }
}
