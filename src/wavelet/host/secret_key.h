/* A secret key, as it is stored and as it is loaded. */
#ifndef THM_WAVE_SECRET_KEY_H
#define THM_WAVE_SECRET_KEY_H

#include "wavelet/host/trapdoor.h"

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

#endif
#endif
