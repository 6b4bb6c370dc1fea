/* The public calls of a host that handle secrets. */
#include "wavelet/host/signer.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"
#include "wavelet/codes.h"
#include "wavelet/host/key_pair.h"

#define FITS(type, bytes) \
    _Static_assert(sizeof(type) + _Alignof(type) <= (bytes), #type " must fit")
FITS(thm_signer, THIMBLE_WAVELET_SIGNER_BYTES);
FITS(thm_keygen_work, THIMBLE_WAVELET_KEYGEN_WORK_BYTES);
FITS(thm_sampler, THIMBLE_WAVELET_SIGN_WORK_BYTES);

/* Catches the copies that the compiler made. */
static THM_NOINLINE void wipe_stack(void)
{
    uint8_t bytes[16384];
    thm_wipe(bytes, sizeof bytes);
}

static void *at_cache_line(const void *memory)
{
    return (void *)((const uint8_t *)memory + thm_gap_to_align(memory, _Alignof(thm_chunk)));
}

thimble_status thimble_wavelet_keygen(uint8_t *bitsliced_key,
                                      uint8_t sk[THIMBLE_WAVELET_SECRET_KEY_BYTES],
                                      const uint8_t seed[THIMBLE_WAVELET_SEED_BYTES], void *work,
                                      size_t work_len)
{
    bool is_complete =
        bitsliced_key && sk && seed && work && work_len >= THIMBLE_WAVELET_KEYGEN_WORK_BYTES;
    if (is_complete) {
        thm_keygen_work *w = at_cache_line(work);
        thm_wave_keygen(bitsliced_key, w, seed);
        thm_secret_key_write(sk, seed, w->pi);
        wipe_stack();
    } else {
        thm_wipe_output(bitsliced_key, THIMBLE_WAVELET_BITSLICED_KEY_BYTES);
        thm_wipe_output(sk, THIMBLE_WAVELET_SECRET_KEY_BYTES);
    }
    thm_wipe_output(work, work_len);
    return is_complete ? THIMBLE_OK : THIMBLE_ERROR_ARGUMENT;
}

thimble_status thimble_wavelet_load(void *signer, size_t signer_len,
                                    const uint8_t sk[THIMBLE_WAVELET_SECRET_KEY_BYTES])
{
    thimble_status status = THIMBLE_ERROR_ARGUMENT;
    if (signer && sk && signer_len >= THIMBLE_WAVELET_SIGNER_BYTES) {
        status = thm_signer_load(at_cache_line(signer), sk) ? THIMBLE_OK : THIMBLE_ERROR_KEY;
        wipe_stack();
    }
    if (status != THIMBLE_OK)
        thm_wipe_output(signer, signer_len);
    return status;
}

thimble_status thimble_wavelet_unload(void *signer, size_t signer_len)
{
    thm_wipe_output(signer, signer_len);
    return signer ? THIMBLE_OK : THIMBLE_ERROR_ARGUMENT;
}

thimble_status thimble_wavelet_sign_init(thimble_wavelet_stream *stream,
                                         const uint8_t salt[THIMBLE_WAVELET_SALT_BYTES])
{
    return thm_wave_stream_start(stream, salt);
}

/* Go on only if the status so far is THIMBLE_OK, but clear up in any case. */
static thimble_status finish_signing(thimble_status status, uint8_t *sig, size_t *sig_len,
                                     thimble_wavelet_encoding encoding,
                                     thimble_wavelet_stream *stream, const void *signer, void *work,
                                     size_t work_len)
{
    size_t len = 0;
    if (!sig || !sig_len || !thm_wave_is_encoding(encoding) || !signer || !work ||
        work_len < THIMBLE_WAVELET_SIGN_WORK_BYTES)
        status = THIMBLE_ERROR_ARGUMENT;
    thm_wipe_output(sig, THIMBLE_WAVELET_MAX_SIGNATURE_BYTES);
    if (status == THIMBLE_OK) {
        const thm_signer *loaded = at_cache_line(signer);
        if (loaded->self == loaded)
            len = thm_wave_sign(sig, encoding, (thm_wave_stream *)stream, loaded,
                                at_cache_line(work));
        wipe_stack();
        status = len != 0 ? THIMBLE_OK : THIMBLE_ERROR_KEY;
    }
    if (sig_len)
        *sig_len = len;
    thm_wipe_output(work, work_len);
    return thm_wave_stream_close(stream, status);
}

thimble_status thimble_wavelet_sign_final(uint8_t sig[THIMBLE_WAVELET_MAX_SIGNATURE_BYTES],
                                          size_t *sig_len, thimble_wavelet_encoding encoding,
                                          thimble_wavelet_stream *stream, const void *signer,
                                          void *work, size_t work_len)
{
    return finish_signing(thm_wave_stream_check(stream), sig, sig_len, encoding, stream, signer,
                          work, work_len);
}

thimble_status thimble_wavelet_sign(uint8_t sig[THIMBLE_WAVELET_MAX_SIGNATURE_BYTES],
                                    size_t *sig_len, thimble_wavelet_encoding encoding,
                                    const uint8_t *msg, size_t msg_len,
                                    const uint8_t salt[THIMBLE_WAVELET_SALT_BYTES],
                                    const void *signer, void *work, size_t work_len)
{
    thimble_wavelet_stream stream;
    thimble_status status = thm_wave_stream_start(&stream, salt);
    if (status == THIMBLE_OK)
        status = thm_wave_stream_update(&stream, msg, msg_len);
    return finish_signing(status, sig, sig_len, encoding, &stream, signer, work, work_len);
}

#endif
