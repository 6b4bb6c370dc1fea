#include "wavelet/hash.h"

#include "wavelet/codes.h"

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
