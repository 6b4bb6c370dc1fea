#include "keccak/shake.h"

enum { PAD_FIRST = 0x1f, PAD_LAST = 0x80 };

void thm_shake_start(thm_sponge *sponge, uint8_t rate)
{
    THM_UNROLL(5)
    for (size_t i = 0; i < THM_LANES; i++)
        sponge->state[i] = 0;
    sponge->rate = rate;
    sponge->position = 0;
}

/* in: the bytes lie within one lane */
static THM_NOINLINE void xor_bytes(thm_sponge *sponge, size_t position, const uint8_t *in,
                                   size_t len)
{
    uint8_t lane[THM_LANE_BYTES] = {0};
    for (size_t i = 0; i < len; i++)
        lane[(position + i) % THM_LANE_BYTES] = in[i];
    thm_keccak_xor(sponge->state, position / THM_LANE_BYTES, 1, lane);
}

void thm_shake_absorb(thm_sponge *sponge, const uint8_t *in, size_t len)
{
    while (len != 0) {
        size_t position = sponge->position, step;
        if (position % THM_LANE_BYTES != 0 || len < THM_LANE_BYTES) {
            step = thm_min_size(len, THM_LANE_BYTES - position % THM_LANE_BYTES);
            xor_bytes(sponge, position, in, step);
        } else {
            size_t lanes = thm_min_size(len, sponge->rate - position) / THM_LANE_BYTES;
            step = lanes * THM_LANE_BYTES;
            thm_keccak_xor(sponge->state, position / THM_LANE_BYTES, lanes, in);
        }
        in += step;
        len -= step;
        sponge->position = (uint8_t)(position + step);
        thm_shake_refill(sponge);
    }
}

void thm_shake_finish(thm_sponge *sponge)
{
    const uint8_t first = PAD_FIRST, last = PAD_LAST;
    xor_bytes(sponge, sponge->position, &first, 1);
    xor_bytes(sponge, sponge->rate - 1u, &last, 1);
    sponge->position = sponge->rate;
}

void thm_shake_squeeze(thm_sponge *sponge, uint8_t *out, size_t len)
{
    while (len != 0) {
        thm_shake_refill(sponge);
        size_t step = thm_shake_take(sponge, out, len);
        out += step;
        len -= step;
    }
}

void thm_shake_seeded(thm_sponge *sponge, uint8_t rate, const uint8_t *seed, size_t seed_len,
                      uint16_t nonce)
{
    /* The seed is whole lanes, so the nonce and the first padding byte share the next one. */
    uint8_t lane[THM_LANE_BYTES];
    thm_shake_start(sponge, rate);
    thm_keccak_xor(sponge->state, 0, seed_len / THM_LANE_BYTES, seed);
    thm_store64(lane, nonce | (uint32_t)PAD_FIRST << 16);
    thm_keccak_xor(sponge->state, seed_len / THM_LANE_BYTES, 1, lane);
    thm_store64(lane, (uint64_t)PAD_LAST << 56);
    thm_keccak_xor(sponge->state, rate / THM_LANE_BYTES - 1u, 1, lane);
    sponge->position = rate;
}
