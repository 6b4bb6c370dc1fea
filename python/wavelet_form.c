/* Part of the package's libraries, so that the command can say what a file is without a key. */
#include "wavelet/decode.h"

__attribute__((visibility("default"))) int thm_looks_like_wavelet(const uint8_t *sig, size_t len,
                                                                  int encoding);

int thm_looks_like_wavelet(const uint8_t *sig, size_t len, int encoding)
{
    if (len < THM_WAVE_SALT_BYTES)
        return 0;
    thm_wave_decoder decoder;
    unsigned zeros = 0, trits = encoding == THIMBLE_WAVELET_CLASSIC ? THM_WAVE_N : THM_WAVE_K;
    thm_wave_decode_start(&decoder, sig + THM_WAVE_SALT_BYTES, len - THM_WAVE_SALT_BYTES, encoding);
    for (unsigned i = 0; i < trits; i++)
        zeros += thm_wave_decode(&decoder, 1).l == 0;
    return thm_wave_decode_finish(&decoder) && zeros <= THM_WAVE_ZEROS;
}
