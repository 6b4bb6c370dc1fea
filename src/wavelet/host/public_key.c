/* The public calls between the two forms of a public key: spec 6. */
#include "wavelet/host/encode.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"
#include "wavelet/decode.h"

thimble_status thimble_wavelet_export_key(uint8_t *pk, const uint8_t *bitsliced_key)
{
    thimble_status status =
        pk ? thimble_wavelet_check_rows(bitsliced_key, THIMBLE_WAVELET_BITSLICED_KEY_BYTES)
           : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK) {
        thm_wipe_output(pk, THIMBLE_WAVELET_PUBLIC_KEY_BYTES);
        return status;
    }
    thm_wave_encoder encoder = thm_wave_encode_start(pk, THIMBLE_WAVELET_COMPACT);
    for (size_t j = 0; j < THM_WAVE_K; j++, bitsliced_key += THM_WAVE_ROW_BYTES) {
        for (unsigned at = 0; at < THM_WAVE_R; at += 16) {
            thm_trits word = thm_trits_load(bitsliced_key + at / 32 * sizeof word);
            thm_trits half = thm_trits_first(thm_trits_after(word, at % 32), 16);
            thm_wave_encode(&encoder, half, (unsigned)thm_min_size(16, THM_WAVE_R - at));
        }
    }
    thm_wave_encode_finish(&encoder);
    return THIMBLE_OK;
}

static bool unpack_key(uint8_t *out, const uint8_t *pk)
{
    thm_wave_decoder decoder;
    thm_trits row[THM_WAVE_ROW_WORDS];
    thm_wave_decode_start(&decoder, pk, THIMBLE_WAVELET_PUBLIC_KEY_BYTES, THIMBLE_WAVELET_COMPACT);
    for (size_t j = 0; j < THM_WAVE_K; j++) {
        thm_trit_writer writer = {.out = row};
        for (size_t at = 0; at < THM_WAVE_R; at += THM_MAX_TAKE) {
            unsigned count = (unsigned)thm_min_size(THM_MAX_TAKE, THM_WAVE_R - at);
            thm_trits_put(&writer, thm_wave_decode(&decoder, count), count);
        }
        thm_trits_flush(&writer);
        for (size_t i = 0; i < THM_WAVE_ROW_WORDS; i++, out += sizeof *row)
            thm_trits_store(out, row[i]);
    }
    return thm_wave_decode_finish(&decoder);
}

thimble_status thimble_wavelet_import_key(uint8_t *bitsliced_key, const uint8_t *pk)
{
    if (bitsliced_key && pk && unpack_key(bitsliced_key, pk) &&
        thimble_wavelet_check_rows(bitsliced_key, THIMBLE_WAVELET_BITSLICED_KEY_BYTES) ==
            THIMBLE_OK)
        return THIMBLE_OK;
    thm_wipe_output(bitsliced_key, THIMBLE_WAVELET_BITSLICED_KEY_BYTES);
    return bitsliced_key && pk ? THIMBLE_ERROR_KEY : THIMBLE_ERROR_ARGUMENT;
}

#endif
