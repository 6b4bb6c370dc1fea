/* The public calls of a device. */
#include "base/ct.h"
#include "base/refusal.h"
#include "wavelet/codes.h"
#include "wavelet/hash.h"
#include "wavelet/rows.h"
#include "wavelet/stream.h"
#include "wavelet/syndrome.h"

thimble_status thimble_wavelet_verify_init(thimble_wavelet_stream *stream, const uint8_t *sig,
                                           size_t sig_len)
{
    if (stream && sig && sig_len < THM_WAVE_SALT_BYTES)
        return thm_wave_stream_close(stream, THIMBLE_ERROR_SIGNATURE);
    return thm_wave_stream_start(stream, sig);
}

thimble_status thimble_wavelet_update(thimble_wavelet_stream *stream, const uint8_t *piece,
                                      size_t piece_len)
{
    return thm_wave_stream_update(stream, piece, piece_len);
}

static thm_sponge *sponge_of(thimble_wavelet_stream *stream)
{
    return &((thm_wave_stream *)stream)->sponge;
}

/* Step 1. No encoding takes less than a bit for a trit, so what is plainly no signature is refused
 * before the key is touched. */
static THM_NOINLINE thimble_status begin_sum(thm_wave_sum *sum, thimble_wavelet_stream *stream,
                                             const uint8_t *sig, size_t sig_len,
                                             thimble_wavelet_encoding encoding)
{
    bool is_complete = sig && thm_wave_is_encoding(encoding);
    thimble_status status = is_complete ? thm_wave_stream_check(stream) : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK)
        return status;
    if (sig_len < THM_WAVE_SALT_BYTES + THM_WAVE_K / 8 ||
        sig_len > THIMBLE_WAVELET_MAX_SIGNATURE_BYTES ||
        thm_difference(sig, ((thm_wave_stream *)stream)->salt, THM_WAVE_SALT_BYTES) != 0)
        return THIMBLE_ERROR_SIGNATURE;
    uint8_t g[THM_WAVE_G_BYTES];
    thm_sha3_finish(sponge_of(stream), g, sizeof g);
    thm_wave_expand_digest(sum->u, g, sponge_of(stream));
    thm_wave_sum_start(sum, sig + THM_WAVE_SALT_BYTES, sig_len - THM_WAVE_SALT_BYTES, encoding);
    return THIMBLE_OK;
}

static THM_NOINLINE thimble_status end_sum(const thm_wave_sum *sum, thimble_wavelet_stream *stream,
                                           thimble_status status)
{
    thm_wave_stream_close(stream, status);
    return status != THIMBLE_OK ? thm_refuse(status) : THM_CHECK_TWICE(thm_wave_sum_verdict(sum));
}

thimble_status thimble_wavelet_verify_final(thimble_wavelet_stream *stream, const uint8_t *sig,
                                            size_t sig_len, thimble_wavelet_encoding encoding,
                                            const uint8_t *bitsliced_key)
{
    thm_wave_sum sum;
    thimble_status status =
        bitsliced_key ? begin_sum(&sum, stream, sig, sig_len, encoding) : THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK)
        status = thm_wave_sum_in_place(&sum, bitsliced_key);
    return end_sum(&sum, stream, status);
}

thimble_status thimble_wavelet_verify(const uint8_t *sig, size_t sig_len,
                                      thimble_wavelet_encoding encoding, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *bitsliced_key)
{
    thimble_wavelet_stream stream;
    thimble_status status = thimble_wavelet_verify_init(&stream, sig, sig_len);
    if (status == THIMBLE_OK)
        status = thm_wave_stream_update(&stream, msg, msg_len);
    if (status != THIMBLE_OK)
        return thm_refuse(status);
    return thimble_wavelet_verify_final(&stream, sig, sig_len, encoding, bitsliced_key);
}

static bool is_reader(const thimble_wavelet_reader *reader)
{
    return reader && reader->read && reader->buffer && reader->buffer_len >= THM_WAVE_ROW_BYTES;
}

thimble_status thimble_wavelet_verify_read_final(thimble_wavelet_stream *stream, const uint8_t *sig,
                                                 size_t sig_len, thimble_wavelet_encoding encoding,
                                                 const thimble_wavelet_reader *reader)
{
    thm_wave_sum sum;
    thimble_status status = is_reader(reader) ? begin_sum(&sum, stream, sig, sig_len, encoding)
                                              : THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK)
        status = thm_wave_sum_by_reads(&sum, reader, NULL);
    return end_sum(&sum, stream, status);
}

static THM_CHECK thimble_status verdict_with_digest(const thm_wave_sum *sum, const uint8_t *found,
                                                    const uint8_t *digest)
{
    bool is_the_key = thm_difference(found, digest, THIMBLE_WAVELET_DIGEST_BYTES) == 0;
    return is_the_key ? thm_wave_sum_verdict(sum) : THIMBLE_ERROR_KEY;
}

thimble_status
thimble_wavelet_verify_digest_final(thimble_wavelet_stream *stream, const uint8_t *sig,
                                    size_t sig_len, thimble_wavelet_encoding encoding,
                                    const thimble_wavelet_reader *reader,
                                    const uint8_t digest[THIMBLE_WAVELET_DIGEST_BYTES])
{
    thm_wave_sum sum;
    uint8_t found[THIMBLE_WAVELET_DIGEST_BYTES] = {0}; /* not what an earlier call left here */
    thimble_status status = is_reader(reader) && digest
                                ? begin_sum(&sum, stream, sig, sig_len, encoding)
                                : THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK) {
        thm_shake_start(sponge_of(stream), THM_SHA3_256);
        status = thm_wave_sum_by_reads(&sum, reader, sponge_of(stream));
        thm_sha3_finish(sponge_of(stream), found, sizeof found);
    }
    thm_wave_stream_close(stream, status);
    return status != THIMBLE_OK ? thm_refuse(status)
                                : THM_CHECK_TWICE(verdict_with_digest(&sum, found, digest));
}

thimble_status thimble_wavelet_check_rows(const uint8_t *rows, size_t len)
{
    if (!rows)
        return THIMBLE_ERROR_ARGUMENT;
    for (; len >= THM_WAVE_ROW_BYTES; len -= THM_WAVE_ROW_BYTES, rows += THM_WAVE_ROW_BYTES) {
        uint32_t stray = 0, any = 0;
        for (size_t at = 0; at < THM_WAVE_ROW_BYTES; at += sizeof(thm_trits)) {
            thm_trits word = thm_trits_load(rows + at);
            stray |= word.h & ~word.l;
            any |= word.l;
        }
        if (stray != 0 || any == 0 || !thm_wave_filling_is_zero(rows))
            return THIMBLE_ERROR_KEY;
    }
    return len == 0 ? THIMBLE_OK : THIMBLE_ERROR_ARGUMENT;
}
