/* SHAKE128 and SHAKE256 (FIPS 202): start, absorb, finish, squeeze. */
#ifndef THM_SHAKE_H
#define THM_SHAKE_H

#include "base/bytes.h"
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

/* Permute now if the block is used up, so that the rest of it can be squeezed without. */
static THM_INLINE void thm_shake_refill(thm_sponge *sponge)
{
    if (sponge->position == sponge->rate) {
        thm_keccak_permute(sponge->state);
        sponge->position = 0;
    }
}

/* Squeeze from what is left of the block, and return how many bytes that was.
 * in: some is left; len is a positive multiple of 8 */
static THM_INLINE size_t thm_shake_take(thm_sponge *sponge, uint8_t *out, size_t len)
{
    size_t position = sponge->position, step = thm_min_size(len, sponge->rate - position);
    sponge->position = (uint8_t)(position + step);
    thm_keccak_read(sponge->state, position / THM_LANE_BYTES, step / THM_LANE_BYTES, out);
    return step;
}

/* Make ready to squeeze SHAKE(seed || le16(nonce)). in: seed_len is 32 or 64 */
void thm_shake_seeded(thm_sponge *sponge, uint8_t rate, const uint8_t *seed, size_t seed_len,
                      uint16_t nonce);

/* How many streams the back end squeezes side by side. */
enum { THM_WAYS = THM_ON_AVX2(4, 1) };

#if THM_AVX2
typedef struct {
    thm_sponge *sponge;
    uint8_t *out;
    uint16_t nonce;
} thm_shake_way;

/* For each way, thm_shake_seeded and then thm_shake_squeeze. Even if len is 0, the first block is
 * made ready. in: len is a multiple of 8 */
void thm_shake_side_by_side(const thm_shake_way ways[THM_WAYS], uint8_t rate, const uint8_t *seed,
                            size_t seed_len, size_t len);
#endif

#endif
