/* Uniform choices from a SHAKE256 stream. */
#ifndef THM_WAVE_RANDOMNESS_H
#define THM_WAVE_RANDOMNESS_H

#include "keccak/shake.h"
#include "wavelet/host/matrices.h"

#if THM_WAVELET_HOST

/* What a stream is for: the byte after the seed. */
enum { THM_TAG_RU, THM_TAG_RV, THM_TAG_B, THM_TAG_AC, THM_TAG_P, THM_TAG_SIGN, THM_TAG_PI };

typedef struct {
    thm_sponge sponge;
    uint64_t lane; /* 16-bit values that have been squeezed, and not yet used */
    unsigned values_left;
} thm_wave_random;

/* SHAKE256(seed || tag || rest) */
void thm_random_start(thm_wave_random *r, const uint8_t *seed, uint8_t tag, const uint8_t *rest,
                      size_t len);

/* SHAKE256(In(tag, i)), spec 3 */
void thm_random_start_at(thm_wave_random *r, const uint8_t *seed, uint8_t tag, size_t i);

uint64_t thm_random_bits(thm_wave_random *r);

/* Uniform from 0 to `most`, as in spec 3, step 4. in: most < 2^16 */
size_t thm_random_up_to(thm_wave_random *r, size_t most);

/* Move a uniform choice of `count` entries to the front. in: count <= len */
void thm_random_choose(thm_wave_random *r, uint16_t *list, size_t len, size_t count);

/* Trits(., count), as chunks that are `stride` apart. in: count <= m */
void thm_random_trits(thm_wave_random *r, thm_chunk *out, size_t stride, size_t count);

/* Make each non-zero entry 1 or 2, uniformly. */
void thm_random_signs(thm_wave_random *r, thm_chunk *vector, size_t chunks);

#endif
#endif
