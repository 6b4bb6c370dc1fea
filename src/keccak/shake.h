/* SHAKE128 and SHAKE256 (FIPS 202): start, absorb, finish, squeeze. */
#ifndef THM_SHAKE_H
#define THM_SHAKE_H

#include "keccak/keccak.h"

/* The rate in bytes names the function. */
enum { THM_SHAKE128 = 168, THM_SHAKE256 = 136 };

typedef struct THM_MAY_ALIAS {
    uint64_t state[THM_LANES];
    uint8_t rate;
    uint8_t position; /* in the block: below the rate while absorbing, and at most the rate after */
} thm_sponge;

void thm_shake_start(thm_sponge *sponge, uint8_t rate);

/* in: `in` may be NULL if len is 0 */
void thm_shake_absorb(thm_sponge *sponge, const uint8_t *in, size_t len);

void thm_shake_finish(thm_sponge *sponge);

/* A block is permuted only when a byte of it is asked for. in: len is a multiple of 8 */
void thm_shake_squeeze(thm_sponge *sponge, uint8_t *out, size_t len);

/* Make ready to squeeze SHAKE(seed || le16(nonce)). */
void thm_shake_seeded(thm_sponge *sponge, uint8_t rate, const uint8_t *seed, size_t seed_len,
                      uint16_t nonce);

#endif
