#include "wavelet/stream.h"

#include "base/bytes.h"
#include "base/wipe.h"

#define WAVELET_OPEN UINT32_C(0x6d687457) /* neither zeroed nor erased memory looks like it */

_Static_assert(sizeof(thm_wave_stream) <= sizeof(thimble_wavelet_stream), "the stream must fit");

thimble_status thm_wave_stream_close(thimble_wavelet_stream *stream, thimble_status status)
{
    thm_wipe_output(stream, sizeof *stream);
    return status;
}

thimble_status thm_wave_stream_start(thimble_wavelet_stream *stream, const uint8_t *salt)
{
    thm_wave_stream *s = (thm_wave_stream *)stream;
    if (!s || !salt)
        return thm_wave_stream_close(stream, THIMBLE_ERROR_ARGUMENT);
    s->open = WAVELET_OPEN;
    thm_copy(s->salt, salt, sizeof s->salt);
    thm_shake_start(&s->sponge, THM_SHA3_512);
    thm_shake_absorb(&s->sponge, salt, sizeof s->salt);
    return THIMBLE_OK;
}

/* The sponge's bounds are tested too, so that a damaged stream cannot lead to a stray write. */
thimble_status thm_wave_stream_check(const thimble_wavelet_stream *stream)
{
    const thm_wave_stream *s = (const thm_wave_stream *)stream;
    if (!s)
        return THIMBLE_ERROR_ARGUMENT;
    bool sound = s->open == WAVELET_OPEN && s->sponge.rate == THM_SHA3_512 &&
                 s->sponge.position < THM_SHA3_512;
    return sound ? THIMBLE_OK : THIMBLE_ERROR_STREAM;
}

thimble_status thm_wave_stream_update(thimble_wavelet_stream *stream, const uint8_t *piece,
                                      size_t len)
{
    thimble_status status =
        piece || len == 0 ? thm_wave_stream_check(stream) : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK)
        return thm_wave_stream_close(stream, status);
    thm_shake_absorb(&((thm_wave_stream *)stream)->sponge, piece, len);
    return THIMBLE_OK;
}
