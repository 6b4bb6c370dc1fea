#include "wavelet/hash.h"

#include "base/wipe.h"
#include "wavelet/codes.h"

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

/* Returns how many of the trits wanted are still to come. */
static THM_INLINE unsigned put_digits(thm_trit_writer *writer, unsigned byte, unsigned wanted)
{
    unsigned count = wanted < THM_BYTE_TRITS ? wanted : THM_BYTE_TRITS;
    thm_trits_put(writer, thm_trits_first(thm_trits_of_byte(byte), count), count);
    return wanted - count;
}

void thm_wave_draw_trits(thm_trit_writer writer, thm_sponge *sponge, unsigned count)
{
    while (count != 0) {
        uint8_t lane[THM_LANE_BYTES];
        thm_shake_squeeze(sponge, lane, sizeof lane);
        for (size_t i = 0; i < sizeof lane; i++) {
            if (lane[i] < THM_BYTE_VALUES)
                count = put_digits(&writer, lane[i], count);
        }
    }
    thm_trits_flush(&writer);
}

/* Divide le(g) by 243, and return the remainder. Not every core can divide, so this multiplies. */
static unsigned lowest_digits(uint8_t g[THM_WAVE_G_BYTES])
{
    uint32_t rest = 0;
    for (size_t i = THM_WAVE_G_BYTES; i-- > 0;) {
        rest = rest << 8 | g[i];
        g[i] = (uint8_t)(rest * 69043 >> 24); /* exact below 243 * 256 */
        rest -= (uint32_t)g[i] * THM_BYTE_VALUES;
    }
    return (unsigned)rest;
}

void thm_wave_expand_digest(thm_trits h[THM_WAVE_ROW_WORDS], uint8_t g[THM_WAVE_G_BYTES],
                            thm_sponge *sponge)
{
    thm_trit_writer writer = {.out = h};
    thm_shake_start(sponge, THM_SHAKE256);
    thm_shake_absorb(sponge, g, THM_WAVE_G_BYTES);
    thm_shake_finish(sponge);
    for (unsigned wanted = THM_WAVE_DIRECT_TRITS; wanted != 0;)
        wanted = put_digits(&writer, lowest_digits(g), wanted);
    thm_wave_draw_trits(writer, sponge, THM_WAVE_R - THM_WAVE_DIRECT_TRITS);
}
