/* The public calls of Wavelet's verifier, with any lengths, and a stream in any state. */
#include "base/refusal.c"
#include "base/wipe.c"
#include "sponge.h"
#include "wavelet/hash.c"
#include "wavelet/stream.c"
#include "wavelet/verifier_calls.c"

void contract_thm_wave_expand_digest(thm_trits *h, uint8_t *g, thm_sponge *sponge)
{
    REQUIRE(__CPROVER_w_ok(h, THM_WAVE_ROW_BYTES) && __CPROVER_w_ok(g, THM_WAVE_G_BYTES));
    any_position(sponge);
}

void thm_wave_sum_start(thm_wave_sum *sum, const uint8_t *word, size_t len,
                        thimble_wavelet_encoding encoding)
{
    (void)encoding;
    READS(word, len);
    sum->rows_left = THM_WAVE_K;
}

thimble_status thm_wave_sum_in_place(thm_wave_sum *sum, const uint8_t *key)
{
    REQUIRE(sum->rows_left == THM_WAVE_K);
    READS(key, THIMBLE_WAVELET_BITSLICED_KEY_BYTES);
    return (thimble_status)nondet_number();
}

thimble_status thm_wave_sum_by_reads(thm_wave_sum *sum, const thimble_wavelet_reader *reader,
                                     thm_sponge *sponge)
{
    REQUIRE(sum->rows_left == THM_WAVE_K && reader->read &&
            reader->buffer_len >= THM_WAVE_ROW_BYTES);
    READS(reader->buffer, reader->buffer_len);
    if (sponge)
        thm_shake_absorb(sponge, NULL, 0);
    return (thimble_status)nondet_number();
}

thimble_status thm_wave_sum_verdict(const thm_wave_sum *sum)
{
    REQUIRE(sum->rows_left == THM_WAVE_K); /* it was started */
    return (thimble_status)nondet_number();
}

void prove_calls(void)
{
    thimble_wavelet_stream any_stream, *stream = any(0, 1) ? &any_stream : NULL;
    thimble_wavelet_reader any_reader, *reader = any(0, 1) ? &any_reader : NULL;
    size_t sig_len = ANY_LENGTH, msg_len = ANY_LENGTH;
    const uint8_t *sig = bytes_or_null(sig_len), *msg = bytes_or_null(msg_len),
                  *key = bytes_or_null(exactly(THIMBLE_WAVELET_BITSLICED_KEY_BYTES));
    int encoding = (int)nondet_number();
    any_reader.buffer = bytes_or_null(any_reader.buffer_len = ANY_LENGTH);
    switch (any(0, 5)) {
    case 0:
        thimble_wavelet_verify_init(stream, sig, sig_len);
        QED;
        break;
    case 1:
        thimble_wavelet_update(stream, msg, msg_len);
        QED;
        break;
    case 2:
        thimble_wavelet_verify_final(stream, sig, sig_len, encoding, key);
        QED;
        break;
    case 3:
        thimble_wavelet_verify_read_final(stream, sig, sig_len, encoding, reader);
        QED;
        break;
    case 4:
        thimble_wavelet_verify_digest_final(stream, sig, sig_len, encoding, reader,
                                            bytes_or_null(32));
        QED;
        break;
    default:
        thimble_wavelet_verify(sig, sig_len, encoding, msg, msg_len, key);
        QED;
    }
}

void prove_checking_rows(void)
{
    size_t len = ANY_LENGTH;
    thimble_wavelet_check_rows(bytes_or_null(len), len);
    QED;
}
