/* The response z = y +- 2^13 c s, and its encoding.
 *
 * rANS wants the last value first, so the components come last to first: the hints, while w is
 * still there, and then z1, whose low bytes go over w. H grows back from the end of the buffer, and
 * Z from the start of H. At its longest, H stays clear of w at every level. */
#include "base/wipe.h"
#include "haetae/attempt.h"
#include "haetae/pack.h"
#include "haetae/rounding.h"
#include "haetae/secret.h"

enum { LENGTH_RANGE = 255 };

typedef struct {
    thm_poly c_hat, column;
} product_memory;

typedef struct {
    product_memory product;
    thm_memo memos[THM_MAX_COMPONENTS];
} response;

static void transform_challenge(const thm_attempt *a, product_memory *m)
{
    thm_unpack_bits(&m->c_hat, a->c);
    thm_ntt(&m->c_hat);
}

/* column = c s[component]. Its coefficients are at most 2 tau, so mod q they are exact. */
static void multiply_secret(const thm_attempt *a, product_memory *m, size_t component)
{
    if (component == 0) {
        thm_unpack_bits(&m->column, a->c);
        return;
    }
    thm_secret_read(a->p, &m->column, a->sk, component);
    thm_ntt(&m->column);
    thm_poly_mul(&m->column, &m->c_hat);
    thm_inverse_ntt(&m->column);
}

THM_NOINLINE int64_t thm_response_norm(const thm_attempt *a)
{
    product_memory m;
    int64_t norm = 0;
    transform_challenge(a, &m);
    for (size_t component = 0; component < thm_components(a->p); component++) {
        multiply_secret(a, &m, component);
        norm += thm_poly_norm(&m.column);
    }
    thm_wipe(&m, sizeof m);
    return norm;
}

/* Step 5: the column goes from c s to Round(z), which is Round(y) +- c s. */
static THM_NOINLINE void add_mask(const thm_attempt *a, response *r, size_t component)
{
    thm_draw draw;
    thm_fixed y[THM_BLOCK];
    int32_t subtract = thm_mask_bit(a->flags, 0);
    thm_hyperball_open(&draw, &a->ball, component);
    for (thm_coeff *z = r->product.column.c; draw.samples < THM_N; z += THM_BLOCK) {
        thm_hyperball_replay(y, &draw, &a->ball, &r->memos[component]);
        for (size_t t = 0; t < THM_BLOCK; t++)
            z[t] = (int16_t)(thm_round(y[t]) + thm_negate_if(subtract, z[t]));
    }
    thm_wipe(&draw, sizeof draw);
    thm_wipe(y, sizeof y);
}

/* Step 7: the column goes from Round(z2[i]) to h[i], in [-m / 2, m / 2). */
static THM_NOINLINE void make_hints(const thm_attempt *a, thm_poly *column, size_t i)
{
    const thm_poly *row = &thm_attempt_rows(a)[i];
    const unsigned log2_alpha = a->p->log2_alpha;
    const int32_t m = a->p->m;
    for (size_t t = 0; t < THM_N; t++) {
        uint32_t parity = i == 0 ? thm_bit(a->parity, t) : 0;
        int32_t w = thm_lift(row->c[t], parity);
        int32_t v = thm_lift(thm_centre((int32_t)row->c[t] - column->c[t]), parity);
        int32_t h =
            thm_nonnegative(thm_high_bits(w, log2_alpha, m) - thm_high_bits(v, log2_alpha, m), m);
        column->c[t] = (int16_t)(h - (m & ~thm_mask_negative(2 * h - m)));
    }
}

/* Step 8: the column goes from Round(z1[j]) to its highs. */
static void split_off_lows(uint8_t *lows, thm_poly *column)
{
    for (size_t t = 0; t < THM_N; t++) {
        lows[t] = (uint8_t)column->c[t];
        column->c[t] = (int16_t)((column->c[t] + 128) >> 8);
    }
}

/* Step 9 for stream H or stream Z, which is written to end at `end`. Returns where the
 * stream starts, or NULL if it cannot be encoded. */
static uint8_t *encode_stream(const thm_attempt *a, response *r, uint8_t *end, bool hints)
{
    const thm_params *p = a->p;
    size_t first = hints ? p->l : 0, last = hints ? thm_components(p) : p->l;
    size_t base = hints ? p->base_h : p->base_z;
    size_t room = (size_t)(end - a->sig) - thm_streams_offset(p);
    thm_rans_encoder encoder = thm_rans_encode_start(end, thm_min_size(room, base + LENGTH_RANGE));
    thm_poly *column = &r->product.column;
    for (size_t component = last; component-- > first;) {
        multiply_secret(a, &r->product, component);
        add_mask(a, r, component);
        if (hints)
            make_hints(a, column, component - first);
        /* Public, even if encoding fails: once accepted, z1 and h do not depend on the key. */
        THM_DECLASSIFY(column, sizeof *column);
        if (!hints)
            split_off_lows(a->sig + thm_lows_offset(component), column);
        if (!thm_rans_encode(&encoder, column, hints ? &p->table_h : &p->table_z))
            return NULL;
    }
    bool fits = thm_rans_encode_finish(&encoder) && (size_t)(end - encoder.next) >= base;
    return fits ? encoder.next : NULL;
}

/* Step 10, but for the lows, which are in place. */
static void assemble(const thm_attempt *a, const uint8_t *z, const uint8_t *h)
{
    const thm_params *p = a->p;
    uint8_t *end = a->sig + p->sig_bytes, *streams = a->sig + thm_streams_offset(p);
    uint8_t *lengths = a->sig + thm_lengths_offset(p);
    thm_copy(a->sig, a->c, THM_BITS_BYTES);
    /* Public: c is part of the signature. */
    THM_DECLASSIFY(a->sig, THM_BITS_BYTES);
    lengths[0] = (uint8_t)(h - z - p->base_z);
    lengths[1] = (uint8_t)(end - h - p->base_h);
    thm_move(streams, z, (size_t)(end - z));
    thm_fill(streams + (end - z), 0, (size_t)(z - streams));
}

THM_NOINLINE bool thm_respond(const thm_attempt *a)
{
    response r;
    thm_copy(r.memos, thm_attempt_memos(a), thm_components(a->p) * sizeof(thm_memo));
    transform_challenge(a, &r.product);
    uint8_t *h = encode_stream(a, &r, a->sig + a->p->sig_bytes, true);
    uint8_t *z = h ? encode_stream(a, &r, h, false) : NULL;
    if (z)
        assemble(a, z, h);
    thm_wipe(&r, sizeof r);
    return z != NULL;
}
