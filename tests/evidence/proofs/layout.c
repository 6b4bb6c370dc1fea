/* At each level: what the signer keeps in the signature buffer never overlaps, at any alignment. */
#include "base/wipe.c"
#include "haetae/params.c"
#include "haetae/respond.c"
#include "proof.h"

static thm_attempt attempt;

static void start(size_t gap)
{
    thm_attempt_start(&attempt, &PARAMS, (uint8_t *)bytes(gap + PARAMS.sig_bytes) + gap, NULL,
                      NULL);
}

void prove_scratch(void)
{
    start((size_t)any(0, 3));
    const thm_attempt *a = &attempt;
    const uint8_t *rows = (uint8_t *)thm_attempt_rows(a), *block = (uint8_t *)thm_attempt_block(a);
    const uint8_t *memos = (uint8_t *)thm_attempt_memos(a),
                  *end = memos + thm_components(a->p) * sizeof(thm_memo);
    REQUIRE(a->sig <= rows && (block - rows) % 4 == 0 &&
            thm_gap_to_align(rows, _Alignof(thm_poly)) == 0);
    REQUIRE(rows + a->p->k * sizeof(thm_poly) <= thm_attempt_parity(a));
    REQUIRE(thm_attempt_parity(a) + THM_BITS_BYTES <= block &&
            block + THM_BLOCK * sizeof(thm_fixed) <= memos);
    REQUIRE(block <= thm_attempt_c(a) && thm_attempt_c(a) + THM_BITS_BYTES <= memos);
    REQUIRE(end <= a->sig + a->p->sig_bytes && end == rows + THM_SCRATCH_BYTES(a->p->k, a->p->l));
    QED;
}

/* From here up the streams have been written. Once the first lows have, w is gone. */
static const uint8_t *streams;
static bool w_is_gone;

void thm_product_start(thm_product *product, const thm_attempt *a)
{
    (void)product, (void)a;
    REQUIRE(streams == a->sig + a->p->sig_bytes); /* it reads c from the buffer */
}

void thm_product_component(thm_product *product, const thm_attempt *a, size_t component)
{
    (void)product;
    REQUIRE(component < thm_components(a->p));
}

void contract_add_mask(const thm_attempt *a, response *r, size_t component)
{
    (void)a, (void)r, (void)component; /* it reads nothing in the buffer */
}

void contract_make_hints(const thm_attempt *a, thm_poly *column, size_t i)
{
    (void)column;
    REQUIRE(i < a->p->k && !w_is_gone && thm_attempt_parity(a) + THM_BITS_BYTES <= streams);
}

void contract_split_off_lows(uint8_t *lows, thm_poly *column)
{
    (void)column;
    REQUIRE(attempt.sig + THM_BITS_BYTES <= lows &&
            lows + THM_N <= attempt.sig + thm_lengths_offset(attempt.p));
    w_is_gone = true;
}

bool thm_rans_encode_finish(thm_rans_encoder *encoder)
{
    REQUIRE(encoder->next == streams &&
            attempt.sig + thm_streams_offset(attempt.p) <= encoder->limit);
    REQUIRE(encoder->limit <= encoder->next);
    streams = encoder->next -= any(0, encoder->next - encoder->limit);
    return any(0, 1);
}

bool thm_rans_encode(thm_rans_encoder *encoder, const thm_poly *values, const thm_rans_table *table)
{
    (void)values, (void)table;
    return thm_rans_encode_finish(encoder);
}

/* It moves the streams down, a byte at a time from the first. */
void contract_assemble(const thm_attempt *a, const uint8_t *c, const uint8_t *z, const uint8_t *h)
{
    (void)c;
    REQUIRE(a->sig + thm_streams_offset(a->p) <= z && z == streams);
    REQUIRE(0 <= h - z - a->p->base_z && h - z - a->p->base_z <= 255);
    REQUIRE((size_t)(a->sig + a->p->sig_bytes - h) - a->p->base_h <= 255);
}

void prove_response(void)
{
    for (size_t gap = 0; gap < 4; gap++) {
        start(gap);
        streams = attempt.sig + PARAMS.sig_bytes;
        w_is_gone = false;
        thm_attempt_respond(&attempt);
    }
    QED;
}
