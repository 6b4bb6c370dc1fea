/* The contracts of wavelet/decode.c. */
#include "proof.h"
#include "wavelet/decode.h"

/* A decoder's own fields are of no concern here: nothing else writes them. */
void thm_wave_decode_start(thm_wave_decoder *d, const uint8_t *in, size_t len,
                           thimble_wavelet_encoding encoding)
{
    (void)d, (void)encoding;
    READS(in, len);
}

thm_trits thm_wave_decode(thm_wave_decoder *d, unsigned count)
{
    (void)d;
    thm_trits anything;
    REQUIRE(count <= THM_MAX_TAKE);
    return anything;
}

bool thm_wave_decode_finish(const thm_wave_decoder *d)
{
    (void)d;
    return any(0, 1);
}
