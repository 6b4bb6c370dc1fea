/* By rows, verification needs two polynomials at every level, for the price of decoding and
 * transforming z1 again for each row. By columns it does that once. Nothing here is secret. */
#include "haetae/verify.h"

#include "base/bytes.h"
#include "base/refusal.h"
#include "haetae/challenge.h"
#include "haetae/modq.h"
#include "haetae/pack.h"

/* Where the matrix comes from: one of these is NULL. */
typedef struct {
    const uint8_t *pk, *stored;
} source;

typedef struct {
    int64_t norm;
    thm_rans_decoder z_start, h;
    uint8_t parity[THM_BITS_BYTES];
} verifier;

/* Step 1, but for the decoding itself. */
static THM_NOINLINE bool open_streams(const thm_params *p, verifier *v, const uint8_t *sig)
{
    const uint8_t *lengths = sig + thm_lengths_offset(p);
    size_t z_offset = thm_streams_offset(p), z_len = (size_t)p->base_z + lengths[0];
    size_t h_offset = z_offset + z_len, h_len = (size_t)p->base_h + lengths[1];
    v->norm = 0;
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
    THM_UNROLL(4)
    for (size_t t = 0; t < THM_N; t++)
        column->c[t] = (int16_t)(256 * column->c[t] + (int8_t)lows[t]);
}

/* Steps 3 and 4: from half of a row of v, and its hints in the column, to a row of w1.
 * `parity` is NULL below row 0. Returns the row's share of |z2|^2. in: the row is centred */
static THM_NOINLINE int64_t apply_hints(const thm_params *p, thm_poly *restrict row,
                                        const thm_poly *restrict hints, const uint8_t *parity)
{
    const unsigned log2_alpha = p->log2_alpha;
    const int32_t m = p->m, half_alpha = INT32_C(1) << (log2_alpha - 1);
    int64_t norm = 0;
    for (size_t first = 0; first < THM_N; first += 32) {
        uint32_t bits = parity ? thm_load32(parity + first / 8) : 0;
        for (unsigned j = 0; j < 32; j++) {
            size_t t = first + j;
            int32_t bit = (int32_t)(bits >> j & 1), v = 2 * (int32_t)row->c[t] + bit * THM_Q;
            v += v >> 31 & 2 * THM_Q;
            int32_t w1 = ((v + half_alpha) >> log2_alpha) + hints->c[t];
            int32_t z2 = (w1 * 2 * half_alpha - v + bit) >> 1;
            if (THM_UNLIKELY((uint32_t)w1 >= (uint32_t)m)) {
                /* alpha m is 2q - 2, so half of it is -1 mod q. */
                z2 += w1 < 0 ? -1 : 1;
                w1 += w1 < 0 ? m : -m;
            }
            norm += thm_mul_long(z2, z2);
            row->c[t] = (int16_t)w1;
        }
    }
    return norm;
}

/* Steps 2 to 4, for `count` rows of w1 from row `first` on. What is needed of z1 only once is taken
 * with row 0. False if stream Z is malformed. */
static THM_INLINE bool recover_rows(const thm_params *p, verifier *v, const uint8_t *sig, source a,
                                    thm_poly *rows, size_t first, size_t count, thm_poly *column)
{
    thm_rans_decoder z = v->z_start;
    for (size_t j = 0; j < p->l; j++) {
        read_z1(p, column, &z, sig + thm_lows_offset(j));
        if (first == 0)
            v->norm += thm_poly_norm(column);
        if (first == 0 && j == 0) {
            thm_pack_parity(v->parity, column);
            for (size_t byte = 0; byte < THM_BITS_BYTES; byte++)
                v->parity[byte] ^= sig[byte];
        }
        thm_ntt(column);
        for (size_t i = 0; i < count; i++)
            thm_matrix_step(p, &(thm_matrix){a.stored, 0}, &rows[i], column, a.pk, first + i, j);
    }
    for (size_t i = 0; i < count; i++) {
        thm_inverse_ntt(&rows[i]);
        thm_rans_decode(&v->h, column, &p->table_h);
        v->norm += apply_hints(p, &rows[i], column, first + i == 0 ? v->parity : NULL);
    }
    return thm_rans_decode_finish(&z);
}

static THM_CHECK thimble_status last_checks(const thm_params *p, const verifier *v,
                                            const uint8_t *c, const uint8_t *sig)
{
    bool valid = thm_rans_decode_finish(&v->h) && v->norm <= p->b2sq &&
                 thm_difference(c, sig, THM_BITS_BYTES) == 0;
    return valid ? THIMBLE_OK : THIMBLE_ERROR_SIGNATURE;
}

/* Step 5, once every row is in the transcript. */
static THM_NOINLINE thimble_status conclude(const thm_params *p, const verifier *v,
                                            const uint8_t *sig, const uint8_t *mu,
                                            thm_sponge *transcript)
{
    uint8_t c[THM_BITS_BYTES];
    thm_challenge_finish(p, c, transcript, v->parity, mu);
    return THM_CHECK_TWICE(last_checks(p, v, c, sig));
}

static THM_INLINE thimble_status by_rows(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                                         source a, thm_poly *row)
{
    verifier v;
    thm_sponge transcript;
    thm_poly column;
    if (!open_streams(p, &v, sig))
        return thm_refuse(THIMBLE_ERROR_SIGNATURE);
    thm_shake_start(&transcript, THM_SHAKE256);
    for (size_t i = 0; i < p->k; i++) {
        if (!recover_rows(p, &v, sig, a, row, i, 1, &column))
            return thm_refuse(THIMBLE_ERROR_SIGNATURE);
        thm_challenge_absorb(p, &transcript, row);
    }
    return conclude(p, &v, sig, mu, &transcript);
}

static THM_INLINE thimble_status by_columns(const thm_params *p, const uint8_t *sig,
                                            const uint8_t *mu, source a, thm_poly *rows)
{
    verifier v;
    union {
        thm_poly column;
        thm_sponge transcript;
    } m;
    if (!open_streams(p, &v, sig) || !recover_rows(p, &v, sig, a, rows, 0, p->k, &m.column))
        return thm_refuse(THIMBLE_ERROR_SIGNATURE);
    thm_shake_start(&m.transcript, THM_SHAKE256);
    for (size_t i = 0; i < p->k; i++)
        thm_challenge_absorb(p, &m.transcript, &rows[i]);
    return conclude(p, &v, sig, mu, &m.transcript);
}

THM_NOINLINE thimble_status thm_verify_stored(const thm_params *p, const uint8_t *sig,
                                              const uint8_t *mu, const uint8_t *stored,
                                              thm_poly *rows)
{
    const source a = {NULL, stored};
    return THM_MIN_STACK ? by_rows(p, sig, mu, a, rows) : by_columns(p, sig, mu, a, rows);
}

THM_NOINLINE thimble_status thm_verify(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                                       const uint8_t *pk)
{
#if THM_ROOMY
    uint8_t stored[THM_MAX_ENTRIES * THM_ENTRY_BYTES];
    thm_poly rows[THM_MAX_ROWS];
    thm_matrix_store(p, stored, 0, pk);
    return thm_verify_stored(p, sig, mu, stored, rows);
#else
    thm_poly row;
    return by_rows(p, sig, mu, (source){pk, NULL}, &row);
#endif
}
