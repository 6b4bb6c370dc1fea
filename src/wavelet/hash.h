/* From the digest g of a message to a syndrome: spec 2. */
#ifndef THM_WAVE_HASH_H
#define THM_WAVE_HASH_H

#include "keccak/shake.h"
#include "wavelet/trits.h"

/* Trits(x, count), and then flush. in: the sponge is ready to squeeze SHAKE256(x) */
void thm_wave_draw_trits(thm_trit_writer writer, thm_sponge *sponge, unsigned count);

/* h from g, which is destroyed. The sponge is scratch. */
void thm_wave_expand_digest(thm_trits h[THM_WAVE_ROW_WORDS], uint8_t g[THM_WAVE_G_BYTES],
                            thm_sponge *sponge);

#endif
