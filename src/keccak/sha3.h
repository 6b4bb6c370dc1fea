/* SHA3-256 and SHA3-512 (FIPS 202). Start and absorb as for SHAKE, with one of these rates. */
#ifndef THM_SHA3_H
#define THM_SHA3_H

#include "keccak/shake.h"

enum { THM_SHA3_256 = 136, THM_SHA3_512 = 72 };

/* in: len is 32 or 64, to match the rate */
static inline void thm_sha3_finish(thm_sponge *sponge, uint8_t *digest, size_t len)
{
    /* The padding starts with 0x06, where that of SHAKE starts with 0x1f. */
    uint8_t lane[THM_LANE_BYTES] = {0};
    lane[sponge->position % THM_LANE_BYTES] = 0x06 ^ 0x1f;
    thm_keccak_xor(sponge->state, sponge->position / THM_LANE_BYTES, 1, lane);
    thm_shake_finish(sponge);
    thm_shake_squeeze(sponge, digest, len);
}

#endif
