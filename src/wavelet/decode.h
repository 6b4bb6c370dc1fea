/* Reading trits from any encoding of spec 6, as they are needed. Any bytes are safe to read. */
#ifndef THM_WAVE_DECODE_H
#define THM_WAVE_DECODE_H

#include "wavelet/trits.h"

enum { THM_MAX_TAKE = 28 }; /* with what is left of a group, that fills a word */

typedef struct {
    const uint8_t *bytes;
    size_t len;
    uint32_t bits_read; /* it may run past the end, where there are zeros */
    thm_trits pending;
    uint8_t pending_count, group_trits;
    bool malformed;
} thm_wave_decoder;

void thm_wave_decode_start(thm_wave_decoder *d, const uint8_t *bytes, size_t len,
                           thimble_wavelet_encoding encoding);

/* The next trits. in: count <= THM_MAX_TAKE */
thm_trits thm_wave_decode(thm_wave_decoder *d, unsigned count);

/* Whether the bytes are the one encoding of the trits that were read. */
bool thm_wave_decode_finish(const thm_wave_decoder *d);

#endif
