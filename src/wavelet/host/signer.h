/* A loaded secret key, and signing around the sampler: spec 4, steps 1, 2 and 6. */
#ifndef THM_WAVE_SIGNER_H
#define THM_WAVE_SIGNER_H

#include "wavelet/hash.h"
#include "wavelet/host/sampler.h"

#if THM_WAVELET_HOST

typedef struct THM_MAY_ALIAS {
    thm_trapdoor trapdoor;
    thm_chunk block[THM_CHUNK]; /* scratch for loading */
    uint16_t pi[THM_WAVE_N];
    uint8_t seed[THIMBLE_WAVELET_SEED_BYTES];
    const void *self; /* shows that it was loaded, and here */
} thm_signer;

/* A secret key is the seed, pi, and a digest of both. */
void thm_secret_key_write(uint8_t *sk, const uint8_t *seed, const uint16_t pi[THM_WAVE_N]);

/* False if the key is damaged. */
bool thm_signer_load(thm_signer *signer, const uint8_t *sk);

/* Returns the signature's length, or 0 if it finds no word that passes its own check, which takes a
 * damaged signer. in: the stream is open */
size_t thm_wave_sign(uint8_t *sig, thimble_wavelet_encoding encoding, thm_wave_stream *stream,
                     const thm_signer *signer, thm_sampler *work);

#endif
#endif
