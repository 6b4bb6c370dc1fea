/* At each level. */
#include "haetae/verify.c"
#include "base/refusal.c"
#include "haetae/params.c"
#include "kernels.h"
#include "sponge.h"

#define IS_SYMBOL(x) (-16 <= (x) && (x) <= 16)

bool thm_rans_decode_start(thm_rans_decoder *decoder, const uint8_t *stream, size_t len)
{
    REQUIRE(4 <= len && len <= 4096);
    READS(stream, len);
    *decoder = (thm_rans_decoder){(uint32_t)nondet_number(), stream + 4, stream + len};
    return any(0, 1);
}

void thm_rans_decode_portable(thm_rans_decoder *decoder, thm_poly *values,
                              const thm_rans_table *table)
{
    REQUIRE(table == &PARAMS.table_z || table == &PARAMS.table_h);
    REQUIRE(decoder->next <= decoder->end);
    READS(decoder->next, (size_t)(decoder->end - decoder->next));
    decoder->state = (uint32_t)nondet_number();
    decoder->next += any(0, decoder->end - decoder->next);
    any_poly(values);
    EACH(t, ASSUME(IS_SYMBOL(values->c[t])));
}

bool thm_rans_decode_finish(const thm_rans_decoder *decoder)
{
    READS(decoder, sizeof *decoder);
    return any(0, 1);
}

void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i)
{
    REQUIRE(i < p->k);
    READS(pk, p->pk_bytes);
    any_poly(out);
}

void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, size_t count, const uint8_t *seed_a,
                        uint16_t n)
{
    (void)n;
    REQUIRE(count == THM_N);
    READS(column, sizeof *column);
    READS(seed_a, THM_SEED_A_BYTES);
    any_poly(sum);
}

void thm_pack_parity(uint8_t out[THM_N / 8], const thm_poly *a)
{
    READS(a, sizeof *a);
    for (size_t i = 0; i < THM_N / 8; i++)
        out[i] = (uint8_t)nondet_number();
}

void thm_challenge_absorb(const thm_params *p, thm_sponge *transcript, thm_poly *w1)
{
    (void)p;
    thm_shake_absorb(transcript, (uint8_t *)w1, sizeof *w1);
    any_poly(w1);
}

void thm_challenge_finish(const thm_params *p, uint8_t *c, thm_sponge *transcript,
                          const uint8_t *parity, const uint8_t *mu)
{
    (void)p;
    thm_shake_absorb(transcript, parity, THM_BITS_BYTES);
    READS(mu, THM_MU_BYTES);
    WRITES(c, THM_BITS_BYTES);
}

void contract_read_z1(const thm_params *p, thm_poly *column, thm_rans_decoder *z,
                      const uint8_t *lows)
{
    REQUIRE(z->next <= z->end);
    READS(z->next, (size_t)(z->end - z->next));
    READS(lows, THM_N);
    (void)p;
    z->next += any(0, z->end - z->next);
    any_poly(column);
}

void prove_read_z1(void)
{
    thm_poly column;
    size_t len = (size_t)any(0, 4096);
    const uint8_t *stream = bytes(len);
    thm_rans_decoder z = {(uint32_t)nondet_number(), stream, stream + len};
    read_z1(&PARAMS, &column, &z, bytes(THM_N));
    REQUIRE(stream <= z.next && z.next <= z.end && z.end == stream + len);
    QED;
}

int64_t contract_apply_hints(const thm_params *p, thm_poly *row, const thm_poly *hints,
                             const uint8_t *parity)
{
    (void)p;
    EACH(t, REQUIRE(IS_CENTRED(row->c[t]) && IS_SYMBOL(hints->c[t])));
    READS(parity, parity ? THM_BITS_BYTES : 0);
    any_poly(row);
    return any(0, INT64_C(1) << 40);
}

void prove_apply_hints(void)
{
    thm_poly row, hints;
    EACH(t, ASSUME(IS_CENTRED(row.c[t]) && IS_SYMBOL(hints.c[t])));
    int64_t norm = apply_hints(&PARAMS, &row, &hints, bytes_or_null(THM_BITS_BYTES));
    REQUIRE(0 <= norm && norm <= INT64_C(1) << 40);
    QED;
}

void prove_by_rows(void)
{
    thm_verify(&PARAMS, bytes(PARAMS.sig_bytes), bytes(THM_MU_BYTES), bytes(PARAMS.pk_bytes));
    QED;
}

void prove_by_columns(void)
{
    thm_poly two[2], three[3], four[4], *rows = PARAMS.k == 2 ? two : PARAMS.k == 3 ? three : four;
    const uint8_t *stored = bytes(thm_entries(&PARAMS) * THM_ENTRY_BYTES);
    thm_verify_stored(&PARAMS, bytes(PARAMS.sig_bytes), bytes(THM_MU_BYTES), stored, rows);
    QED;
}
