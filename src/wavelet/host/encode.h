/* Writing trits in any encoding of spec 6. */
#ifndef THM_WAVE_ENCODE_H
#define THM_WAVE_ENCODE_H

#include "wavelet/trits.h"

#if THM_WAVELET_HOST

typedef struct {
    uint8_t *out;
    size_t len;
    uint32_t bits; /* the lowest bit_count are yet to be written */
    unsigned bit_count, pending_count, group_trits;
    thm_trits pending;
} thm_wave_encoder;

thm_wave_encoder thm_wave_encode_start(uint8_t *out, thimble_wavelet_encoding encoding);

/* in: count <= 28, and `trits` has only zeros from there on */
void thm_wave_encode(thm_wave_encoder *e, thm_trits trits, unsigned count);

/* Returns the length. */
size_t thm_wave_encode_finish(thm_wave_encoder *e);

#endif
#endif
