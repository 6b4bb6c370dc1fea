/* Key generation: spec 3, steps 4 to 6. */
#ifndef THM_WAVE_KEY_PAIR_H
#define THM_WAVE_KEY_PAIR_H

#include "wavelet/host/eliminate.h"
#include "wavelet/host/trapdoor.h"

#if THM_WAVELET_HOST

typedef struct THM_MAY_ALIAS {
    thm_trapdoor trapdoor;
    thm_elimination elimination;
    thm_chunk strip[THM_WAVE_R], block[THM_CHUNK];
    uint16_t p[THM_WAVE_N], pi[THM_WAVE_N];
    uint8_t log[THM_LOG_BYTES(THM_WAVE_R, THM_WAVE_N)];
} thm_keygen_work;

/* The bitsliced public key, and work->pi. */
void thm_wave_keygen(uint8_t *key, thm_keygen_work *work, const uint8_t *seed);

#endif
#endif
