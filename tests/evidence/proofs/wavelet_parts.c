#include "sponge.h"
#include "wavelet/codes.c"
#include "wavelet/decode.c"
#include "wavelet/hash.c"
#include "wavelet/rows.c"

#define IS_DECODER(d) \
    ((d).pending_count < 5 && \
     ((d).group_trits == 2 || (d).group_trits == 3 || (d).group_trits == 5))

thm_trits contract_next_group(thm_wave_decoder *d)
{
    thm_trits anything;
    REQUIRE(IS_DECODER(*d));
    READS(d->bytes, d->len);
    d->bits_read = (uint32_t)nondet_number();
    d->malformed = any(0, 1);
    return anything;
}

static thm_wave_decoder any_decoder(void)
{
    thm_wave_decoder d;
    d.bytes = bytes(d.len = ANY_LENGTH);
    d.malformed = any(0, 1);
    ASSUME(IS_DECODER(d));
    return d;
}

/* Unwind 28 times. */
void prove_next_group(void)
{
    thm_wave_decoder d = any_decoder();
    next_group(&d);
    QED;
}

/* Unwind 16 times. */
void prove_decoding(void)
{
    thm_wave_decoder d = any_decoder(), started;
    thm_wave_decode_start(&started, d.bytes, d.len, (int)nondet_number());
    REQUIRE(IS_DECODER(started));
    thm_wave_decode(&d, (unsigned)any(0, THM_MAX_TAKE));
    REQUIRE(IS_DECODER(d) && d.bytes == started.bytes && d.len == started.len);
    thm_wave_decode_finish(&d);
    QED;
}

void prove_expanding(void)
{
    thm_sponge sponge;
    thm_trits h[THM_WAVE_ROW_WORDS];
    uint8_t g[THM_WAVE_G_BYTES];
    thm_wave_expand_digest(h, g, &sponge);
    QED;
}

unsigned contract_lowest_digits(uint8_t g[THM_WAVE_G_BYTES])
{
    WRITES(g, THM_WAVE_G_BYTES);
    return (unsigned)any(0, THM_BYTE_VALUES - 1);
}

void prove_lowest_digits(void)
{
    uint8_t g[THM_WAVE_G_BYTES];
    REQUIRE(lowest_digits(g) < THM_BYTE_VALUES);
    QED;
}

void contract_add_either_sign(thm_trits *u, const uint8_t *row, bool negated, bool as_words)
{
    (void)negated, (void)as_words;
    READS(row, THM_WAVE_ROW_BYTES);
    WRITES(u, THM_WAVE_ROW_BYTES);
}

void prove_add_either_sign(void)
{
    thm_trits u[THM_WAVE_ROW_WORDS];
    add_either_sign(u, bytes(THM_WAVE_ROW_BYTES), any(0, 1), any(0, 1));
    QED;
}

/* Unwind 33 times. */
void prove_adding_rows(void)
{
    thm_trits u[THM_WAVE_ROW_WORDS], factors;
    size_t count = (size_t)any(1, 32);
    ASSUME((uint64_t)factors.l >> count == 0);
    thm_wave_add_rows_portable(u, bytes(count * THM_WAVE_ROW_BYTES), factors);
    QED;
}
