/* One row of w at a time. That needs two polynomials at every level, for the price of decoding and
 * transforming z1 again for each row. Nothing here is secret. */
#include "haetae/verify.h"

#include "base/bytes.h"
#include "haetae/challenge.h"
#include "haetae/matrix.h"
#include "haetae/pack.h"
#include "haetae/rounding.h"

typedef struct {
    thm_sponge transcript;
    int64_t norm;
    thm_rans_decoder z_start, h;
    uint8_t parity[THM_BITS_BYTES];
    thm_poly row, column;
} verifier;

/* Step 1, but for the decoding itself. */
static bool open_streams(const thm_params *p, verifier *v, const uint8_t *sig)
{
    const uint8_t *lengths = sig + thm_lengths_offset(p);
    size_t z_offset = thm_streams_offset(p), z_len = (size_t)p->base_z + lengths[0];
    size_t h_offset = z_offset + z_len, h_len = (size_t)p->base_h + lengths[1];
    if (h_offset + h_len > p->sig_bytes)
        return false;
    for (size_t i = h_offset + h_len; i < p->sig_bytes; i++) {
        if (sig[i] != 0)
            return false;
    }
    return thm_rans_decode_start(&v->z_start, sig + z_offset, z_len) &&
           thm_rans_decode_start(&v->h, sig + h_offset, h_len);
}

/* Step 2: column = z1[j]. */
static THM_NOINLINE void read_z1(const thm_params *p, thm_poly *column, thm_rans_decoder *z,
                                 const uint8_t *lows)
{
    thm_rans_decode(z, column, &p->table_z);
#pragma GCC unroll 4
    for (size_t t = 0; t < THM_N; t++)
        column->c[t] = (int16_t)(256 * column->c[t] + (int8_t)lows[t]);
}

/* Steps 3 and 4: from half of a row of v, and its hints in the column, to a row of w1.
 * `parity` is NULL below row 0. Returns the row's share of |z2|^2. */
static THM_NOINLINE int64_t apply_hints(const thm_params *p, thm_poly *row, const thm_poly *hints,
                                        const uint8_t *parity)
{
    const unsigned log2_alpha = p->log2_alpha;
    const int32_t m = p->m;
    int64_t norm = 0;
    for (size_t t = 0; t < THM_N; t++) {
        uint32_t bit = parity ? thm_bit(parity, t) : 0;
        int32_t v = thm_lift(row->c[t], bit);
        int32_t w1 = thm_nonnegative(thm_high_bits(v, log2_alpha, m) + hints->c[t], m);
        w1 = thm_nonnegative(w1 - m, m);
        /* The numerator is even, so centring it mod 2q is centring its half mod q. */
        int32_t z2 = thm_centre(((w1 << log2_alpha) - v + (int32_t)bit) >> 1);
        norm += thm_mul_long(z2, z2);
        row->c[t] = (int16_t)w1;
    }
    return norm;
}

/* What is needed of z1 only once is taken in row 0. False if stream Z is malformed. */
static THM_INLINE bool multiply_row(const thm_params *p, verifier *v, const uint8_t *sig,
                                    const uint8_t *pk, size_t i)
{
    thm_rans_decoder z = v->z_start;
    for (size_t j = 0; j < p->l; j++) {
        read_z1(p, &v->column, &z, sig + thm_lows_offset(j));
        if (i == 0)
            v->norm += thm_poly_norm(&v->column);
        if (i == 0 && j == 0) {
            thm_pack_parity(v->parity, &v->column);
            for (size_t byte = 0; byte < THM_BITS_BYTES; byte++)
                v->parity[byte] ^= sig[byte];
        }
        thm_ntt(&v->column);
        thm_matrix_step(p, &v->row, &v->column, pk, i, j);
    }
    thm_inverse_ntt(&v->row);
    return thm_rans_decode_finish(&z);
}

THM_NOINLINE bool thm_verify(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                             const uint8_t *pk)
{
    verifier v;
    if (!open_streams(p, &v, sig))
        return false;
    v.norm = 0;
    thm_shake_start(&v.transcript, THM_SHAKE256);
    for (size_t i = 0; i < p->k; i++) {
        if (!multiply_row(p, &v, sig, pk, i))
            return false;
        thm_rans_decode(&v.h, &v.column, &p->table_h);
        v.norm += apply_hints(p, &v.row, &v.column, i == 0 ? v.parity : NULL);
        thm_challenge_absorb(p, &v.transcript, &v.row);
    }
    uint8_t *c = (uint8_t *)&v.column;
    thm_challenge_finish(p, c, &v.transcript, v.parity, mu);
    return thm_rans_decode_finish(&v.h) && v.norm <= p->b2sq &&
           thm_difference(c, sig, THM_BITS_BYTES) == 0;
}
