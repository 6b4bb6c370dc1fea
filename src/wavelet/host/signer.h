/* Signing around the sampler: spec 4, steps 1, 2 and 6. */
#ifndef THM_WAVE_SIGNER_H
#define THM_WAVE_SIGNER_H

#include "wavelet/host/sampler.h"
#include "wavelet/host/secret_key.h"
#include "wavelet/stream.h"

#if THM_WAVELET_HOST

/* Returns the signature's length, or 0 if it finds no word that passes its own check, which takes a
 * damaged signer. in: the stream is open */
size_t thm_wave_sign(uint8_t *sig, thimble_wavelet_encoding encoding, thm_wave_stream *stream,
                     const thm_signer *signer, thm_sampler *work);

#endif
#endif
