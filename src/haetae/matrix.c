#include "haetae/matrix.h"

#include "base/bytes.h"
#include "base/progress.h"
#include "haetae/modq.h"
#include "haetae/uniform.h"

THM_NOINLINE void thm_matrix_draw(uint8_t *values, const uint8_t *seed_a, uint16_t n)
{
    thm_sponge stream;
    thm_progress();
    thm_shake_seeded(&stream, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, n);
    thm_uniform_draw(values, THM_N, 0, &stream);
}

THM_NOINLINE void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, size_t count,
                                     const uint8_t *seed_a, uint16_t n)
{
    thm_sponge stream;
    thm_progress();
    thm_shake_seeded(&stream, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, n);
    thm_uniform_mul_add(sum->c, column ? column->c : NULL, count, &stream);
}

/* From a, as little-endian bytes, to a - 2 b1, for b1 packed in 15 bits. Each load ends with a
 * value's last byte, so the first reaches back, into seedA or the row before. */
static THM_NOINLINE void subtract_key(thm_poly *a, const uint8_t *packed)
{
    for (thm_coeff *at = a->c; at < a->c + THM_N; at += 8, packed += 15) {
        THM_UNROLL(8)
        for (int j = 0; j < 8; j++) {
            int first = (15 * j + 14) / 8 - 3;
            int32_t b1 = (int32_t)(thm_load32(packed + first) >> (15 * j - 8 * first) & 0x7fff);
            at[j] = (int16_t)thm_centre(thm_load16((uint8_t *)&at[j]) - 2 * b1);
        }
    }
}

/* A1[i][0] / 2, in place. in: if d = 1, a[i] as little-endian bytes */
static THM_INLINE void add_key(const thm_params *p, thm_poly *entry, const uint8_t *pk, size_t i)
{
    const uint8_t *packed = pk + thm_pk_row_offset(p, i);
    if (p->d) {
        subtract_key(entry, packed);
        thm_ntt(entry);
        return;
    }
    /* An even representative has an exact half. */
    for (size_t t = 0; t < THM_N; t++) {
        int32_t value = thm_load16(packed + 2 * t);
        entry->c[t] = (int16_t)((value - (value & 1) * THM_Q) >> 1);
    }
}

THM_NOINLINE void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i)
{
    if (p->d)
        thm_matrix_draw((uint8_t *)out, pk, thm_matrix_nonce(p, i, 0));
    add_key(p, out, pk, i);
}

#if THM_ROOMY
/* in: count <= THM_WAYS */
static void draw_several(uint8_t *stored, const uint16_t *nonces, size_t count,
                         const uint8_t *seed_a)
{
    thm_sponge streams[THM_WAYS];
    thm_shake_way ways[THM_WAYS];
    for (size_t i = 0; i < THM_WAYS; i++) {
        size_t which = i < count ? i : 0; /* a spare way repeats the first */
        ways[i] = (thm_shake_way){&streams[i], stored + which * THM_ENTRY_BYTES, nonces[which]};
    }
    thm_shake_side_by_side(ways, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, THM_ENTRY_BYTES);
    for (size_t i = 0; i < count; i++)
        thm_uniform_draw(ways[i].out, THM_N, THM_N, &streams[i]);
}
#else
static THM_INLINE void draw_several(uint8_t *stored, const uint16_t *nonces, size_t count,
                                    const uint8_t *seed_a)
{
    (void)count;
    thm_matrix_draw(stored, seed_a, nonces[0]);
}
#endif

void thm_matrix_draw_all(const thm_params *p, uint8_t *stored, size_t first, const uint8_t *seed_a)
{
    uint16_t nonces[THM_MAX_ENTRIES];
    for (size_t j = 0; j < p->l; j++) {
        for (size_t i = 0; i < p->k; i++)
            nonces[thm_entry(p, i, j)] = thm_matrix_nonce(p, i, j);
    }
    for (size_t e = p->d || first > p->k ? first : p->k; e < thm_entries(p); e += THM_WAYS) {
        size_t count = thm_min_size(thm_entries(p) - e, THM_WAYS);
        draw_several(stored + (e - first) * THM_ENTRY_BYTES, &nonces[e], count, seed_a);
    }
}

void thm_matrix_store(const thm_params *p, uint8_t *stored, size_t first, const uint8_t *pk)
{
    thm_matrix_draw_all(p, stored, first, pk);
    for (size_t i = first; i < p->k; i++, stored += THM_ENTRY_BYTES) {
        thm_poly entry;
        if (p->d)
            thm_copy(&entry, stored, sizeof entry);
        add_key(p, &entry, pk, i);
        for (size_t t = 0; t < THM_N; t++)
            thm_store16(stored + 2 * t, (uint16_t)(entry.c[t] + (entry.c[t] < 0 ? THM_Q : 0)));
    }
}
