/* A candidate secret lives in its place in sk, packed, and is unpacked a component at a time. */
#include "haetae/keygen.h"

#include "base/bytes.h"
#include "base/wipe.h"
#include "haetae/matrix.h"
#include "haetae/modq.h"
#include "haetae/pack.h"
#include "haetae/secret.h"
#include "haetae/spread.h"
#include "haetae/tails.h"
#include "haetae/ternary.h"
#include "thimble/haetae.h"

/* Step 1. */
static THM_NOINLINE void expand_seed(const thm_params *p, uint8_t *sk, uint8_t *seed_s,
                                     const uint8_t *seed)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, THM_SHAKE256);
    thm_shake_absorb(&sponge, seed, THIMBLE_HAETAE_SEED_BYTES);
    thm_shake_finish(&sponge);
    thm_shake_squeeze(&sponge, sk, THM_SEED_A_BYTES);
    /* Public: seedA is part of pk. */
    THM_DECLASSIFY_BYTES(sk, THM_SEED_A_BYTES);
    thm_shake_squeeze(&sponge, seed_s, THM_SECRET_SEED_BYTES);
    thm_shake_squeeze(&sponge, sk + p->sk_bytes - THM_K_BYTES, THM_K_BYTES);
    thm_wipe(&sponge, sizeof sponge);
}

/* Step 2. Where d = 1, each s2 is left in 2 bits, at the start of its place, for step 3. */
static THM_NOINLINE void draw_secret(const thm_params *p, uint8_t *sk, const uint8_t *seed_s,
                                     uint16_t *n)
{
#if THM_ROOMY
    thm_sponge sponges[THM_WAYS];
    for (size_t component = 1; component < thm_components(p); component++, (*n)++) {
        size_t way = (component - 1) % THM_WAYS;
        if (way == 0) {
            thm_shake_way ways[THM_WAYS];
            for (size_t i = 0; i < THM_WAYS; i++)
                ways[i] = (thm_shake_way){&sponges[i], NULL, (uint16_t)(*n + i)};
            thm_shake_side_by_side(ways, THM_SHAKE256, seed_s, THM_SECRET_SEED_BYTES, 0);
        }
        thm_ternary(sk + thm_secret_offset(p, component), &sponges[way]);
    }
    thm_wipe(sponges, sizeof sponges);
#else
    thm_sponge sponge;
    for (size_t component = 1; component < thm_components(p); component++) {
        thm_shake_seeded(&sponge, THM_SHAKE256, seed_s, THM_SECRET_SEED_BYTES, (*n)++);
        thm_ternary(sk + thm_secret_offset(p, component), &sponge);
    }
    thm_wipe(&sponge, sizeof sponge);
#endif
}

typedef struct {
    thm_poly row, column;
} row_memory;

static thm_tail find_tail(const thm_params *p, thm_tails *tails, size_t i, size_t j)
{
    return tails ? thm_tails_find(p, tails, i, j) : (thm_tail){NULL, 0};
}

/* row = row i of A times s1. If d = 1 it is brought back to coefficients, and a[i] is added.
 * `tails` may be NULL. Odd rows go through s1 backwards, so that a row can start with the column
 * that the one before it has left, if `column_is_kept`. */
static THM_NOINLINE void multiply_row(const thm_params *p, row_memory *m, const uint8_t *sk,
                                      size_t i, thm_tails *tails, bool column_is_kept)
{
    thm_fill(&m->row, 0, sizeof m->row);
    for (size_t step = 1; step < p->l; step++) {
        size_t j = i % 2 ? p->l - step : step;
        thm_tail tail = find_tail(p, tails, i, j);
        size_t head = THM_N - tail.count;
        if (step > 1 || !column_is_kept) {
            thm_secret_read(p, &m->column, sk, j);
            thm_ntt(&m->column);
        }
        if (tail.values)
            thm_mul_add_all(&m->row.c[head], tail.values, &m->column.c[head], tail.count);
        if (head != 0)
            thm_matrix_mul_add(&m->row, &m->column, head, sk, thm_matrix_nonce(p, i, j));
    }
    if (p->d) {
        thm_tail tail = find_tail(p, tails, i, 0);
        size_t head = THM_N - tail.count;
        thm_inverse_ntt(&m->row);
        for (size_t t = 0; t < tail.count; t++) {
            int32_t sum = m->row.c[head + t] + (int32_t)thm_load16(tail.values + 2 * t);
            m->row.c[head + t] = (int16_t)thm_centre(sum);
        }
        if (head != 0)
            thm_matrix_mul_add(&m->row, NULL, head, sk, thm_matrix_nonce(p, i, 0));
    }
}

/* Step 3. */
static THM_NOINLINE void round_secret(const thm_params *p, uint8_t *sk, thm_tails *tails)
{
    row_memory m;
    for (size_t i = 0; i < p->k; i++) {
        multiply_row(p, &m, sk, i, tails, i != 0);
        thm_secret_round(sk + thm_secret_offset(p, p->l + i), &m.row);
    }
    thm_wipe(&m, sizeof m);
}

/* Steps 5 and 6, for row i of the public key that belongs to the secret in sk. It is written to pk,
 * unless that is NULL. Returns 0 if it is also the row that sk holds. */
static THM_NOINLINE uint32_t derive_row(const thm_params *p, uint8_t *pk, const uint8_t *sk,
                                        size_t i, thm_tails *tails)
{
    row_memory m;
    uint32_t odd = 0;
    multiply_row(p, &m, sk, i, tails, false);
    thm_secret_read(p, &m.column, sk, p->l + i);
    if (p->d) {
        for (size_t t = 0; t < THM_N; t++) {
            /* s2 has had b0 taken from it, so this is 2 b1. */
            int32_t b = thm_nonnegative((int32_t)m.row.c[t] + m.column.c[t], THM_Q);
            odd |= (uint32_t)b & 1;
            m.row.c[t] = (int16_t)(b >> 1);
        }
    } else {
        thm_ntt(&m.column);
        for (size_t t = 0; t < THM_N; t++)
            m.row.c[t] = (int16_t)thm_nonnegative(
                thm_reduce(-2 * (m.row.c[t] + (int32_t)m.column.c[t])), THM_Q);
    }
    size_t offset = thm_pk_row_offset(p, i);
    uint8_t *packed = pk ? pk + offset : (uint8_t *)&m.column;
    thm_pack(packed, &m.row, thm_pk_width(p));
    uint32_t difference =
        odd | thm_difference(packed, sk + offset, THM_BITS_BYTES * (size_t)thm_pk_width(p));
    thm_wipe(&m, sizeof m);
    return difference;
}

/* Step 4, as a mask. */
static int32_t spread_is_too_large(const thm_params *p, const uint8_t *sk)
{
    return thm_mask_negative(p->key_bound - thm_spread(p, sk));
}

THM_NOINLINE void thm_keygen(const thm_params *p, uint8_t *pk, uint8_t *sk, const uint8_t *seed)
{
    uint8_t seed_s[THM_SECRET_SEED_BYTES];
    const bool cached = p->d || THM_ROOMY;
    thm_tails tails;
    tails.keys[0] = pk;
    tails.keys[1] = sk;
    expand_seed(p, sk, seed_s, seed);
    thm_copy(pk, sk, THM_SEED_A_BYTES);
    if (cached)
        thm_tails_fill(p, &tails);

    uint16_t n = 0;
    int32_t rejected;
    do {
        draw_secret(p, sk, seed_s, &n);
        if (p->d)
            round_secret(p, sk, &tails);
        rejected = spread_is_too_large(p, sk);
        /* Public: a rejected candidate is independent of the one that is kept. */
        THM_DECLASSIFY(rejected);
    } while (rejected);
    thm_wipe(seed_s, sizeof seed_s);

    for (size_t i = 0; i < p->k; i++)
        derive_row(p, pk, sk, i, cached ? &tails : NULL);
    /* Public: it is the public key. */
    THM_DECLASSIFY_BYTES(pk, p->pk_bytes);
    thm_copy(sk, pk, p->pk_bytes);
}

THM_NOINLINE bool thm_key_is_sound(const thm_params *p, const uint8_t *sk)
{
    if (!thm_secret_is_well_formed(p, sk))
        return false;
    uint32_t faults = (uint32_t)spread_is_too_large(p, sk);
    for (size_t i = 0; i < p->k; i++)
        faults |= derive_row(p, NULL, sk, i, NULL);
    int32_t sound = thm_mask_zero(faults);
    /* Public: the verdict is the same for every honest key. */
    THM_DECLASSIFY(sound);
    return sound != 0;
}
