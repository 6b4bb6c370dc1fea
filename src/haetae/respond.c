/* The response z = y +- 2^13 c s, and its encoding.
 *
 * rANS wants the last value first, so the components come last to first: the hints, while w is
 * still there, and then z1, whose low bytes go over w. H grows back from the end of the buffer, and
 * Z from the start of H. At its longest, H stays clear of w and parity at every level. */
#include "base/wipe.h"
#include "haetae/product.h"
#include "haetae/rounding.h"

enum { LENGTH_RANGE = 255 };

typedef struct {
    thm_product product;
#if !THM_MIN_STACK
    thm_memo memos[THM_MAX_COMPONENTS]; /* the streams go over those in the buffer */
#endif
} response;

#if THM_MIN_STACK
#define MEMO(r, component) NULL
#else
#define MEMO(r, component) (&(r)->memos[component])
#endif

/* Step 5: the column goes from c s to Round(z), which is Round(y) +- c s. */
static THM_NOINLINE void add_mask(const thm_attempt *a, response *r, size_t component)
{
    thm_draw draw;
    thm_fixed buffer[THM_BLOCK];
    int32_t subtract = thm_mask_bit(a->flags, 0);
    thm_hyperball_open(&draw, &a->ball, component);
    for (thm_coeff *z = r->product.column.c; draw.samples < THM_N; z += THM_BLOCK) {
        const thm_fixed *y = thm_hyperball_replay(buffer, &draw, &a->ball, MEMO(r, component));
        for (size_t t = 0; t < THM_BLOCK; t++)
            z[t] = (int16_t)(thm_round(y[t]) + thm_negate_if(subtract, z[t]));
    }
    thm_hyperball_close(&draw, &a->ball);
    thm_wipe(buffer, sizeof buffer);
}

/* Step 7: the column goes from Round(z2[i]) to h[i], in [-m / 2, m / 2). */
static THM_NOINLINE void make_hints(const thm_attempt *a, thm_poly *column, size_t i)
{
    const thm_poly *row = &thm_attempt_rows(a)[i];
    const uint8_t *parities = thm_attempt_parity(a);
    const unsigned log2_alpha = a->p->log2_alpha;
    const int32_t m = a->p->m;
    for (size_t t = 0; t < THM_N; t++) {
        uint32_t parity = i == 0 ? thm_bit(parities, t) : 0;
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
        thm_product_component(&r->product, a, component);
        add_mask(a, r, component);
        if (hints)
            make_hints(a, column, component - first);
        /* Public, even if encoding fails: once accepted, z1 and h do not depend on the key. */
        THM_DECLASSIFY_BYTES(column, sizeof *column);
        if (!hints)
            split_off_lows(a->sig + thm_lows_offset(component), column);
        if (!thm_rans_encode(&encoder, column, hints ? &p->table_h : &p->table_z))
            return NULL;
    }
    bool fits = thm_rans_encode_finish(&encoder) && (size_t)(end - encoder.next) >= base;
    return fits ? encoder.next : NULL;
}

/* Step 10, but for the lows, which are in place. */
static void assemble(const thm_attempt *a, const uint8_t *c, const uint8_t *z, const uint8_t *h)
{
    const thm_params *p = a->p;
    uint8_t *end = a->sig + p->sig_bytes, *streams = a->sig + thm_streams_offset(p);
    uint8_t *lengths = a->sig + thm_lengths_offset(p);
    thm_copy(a->sig, c, THM_BITS_BYTES);
    /* Public: c is part of the signature. */
    THM_DECLASSIFY_BYTES(a->sig, THM_BITS_BYTES);
    lengths[0] = (uint8_t)((size_t)(h - z) - p->base_z);
    lengths[1] = (uint8_t)((size_t)(end - h) - p->base_h);
    while (streams < end)
        *streams++ = z < end ? *z++ : 0;
}

THM_NOINLINE bool thm_attempt_respond(const thm_attempt *a)
{
    response r;
#if !THM_MIN_STACK
    thm_copy(r.memos, thm_attempt_memos(a), thm_components(a->p) * sizeof(thm_memo));
#endif
    thm_product_start(&r.product, a);
    uint8_t *h = encode_stream(a, &r, a->sig + a->p->sig_bytes, true);
    uint8_t *z = h ? encode_stream(a, &r, h, false) : NULL;
    if (z)
        assemble(a, r.product.c, z, h);
    thm_wipe(&r, sizeof r);
    return z != NULL;
}
