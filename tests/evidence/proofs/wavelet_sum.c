#include "sponge.h"
#include "wavelet/syndrome.c"
#include "wavelet_decoder.h"

bool thm_wave_add_rows_portable(thm_trits u[THM_WAVE_ROW_WORDS], const uint8_t *rows,
                                thm_trits factors)
{
    size_t count = factors.l ? 32 - (size_t)__builtin_clz(factors.l) : 0;
    REQUIRE(__CPROVER_w_ok(u, THM_WAVE_ROW_BYTES));
    READS(rows, count * THM_WAVE_ROW_BYTES);
    return any(0, 1);
}

void prove_the_start_and_the_verdict(void)
{
    thm_wave_sum sum;
    size_t len = ANY_LENGTH;
    thm_wave_sum_start(&sum, bytes(len), len, (int)nondet_number());
    REQUIRE(sum.rows_left == THM_WAVE_K);
    thm_wave_sum_verdict(&sum);
    QED;
}

void prove_the_key_in_place(void)
{
    thm_wave_sum sum;
    sum.rows_left = THM_WAVE_K;
    thm_wave_sum_in_place(&sum, bytes(exactly(THIMBLE_WAVELET_BITSLICED_KEY_BYTES)));
    QED;
}

static int read_key(void *context, uint32_t offset, uint8_t *out, size_t len)
{
    (void)context;
    REQUIRE(offset + (uint64_t)len <= THIMBLE_WAVELET_BITSLICED_KEY_BYTES &&
            __CPROVER_w_ok(out, len));
    return (int)nondet_number();
}

void prove_the_key_by_reads(void)
{
    thm_wave_sum sum;
    thm_sponge sponge;
    size_t len = ANY_LENGTH;
    ASSUME(len >= THM_WAVE_ROW_BYTES && ABSORBING(&sponge));
    sum.rows_left = THM_WAVE_K;
    thm_wave_sum_by_reads(&sum, &(thimble_wavelet_reader){read_key, NULL, bytes(len), len},
                          any(0, 1) ? &sponge : NULL);
    REQUIRE(ABSORBING(&sponge));
    QED;
}
