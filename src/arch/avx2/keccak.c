/* Four SHAKE streams, one in each 64-bit lane. */
#include "keccak/shake.h"

#if THM_AVX2
#include "arch/avx2/keccak_avx512.h"
#include "base/wipe.h"

typedef longs lane_type;
#include "keccak/rounds.h"

static THM_NOINLINE void permute_four(lane_type state[THM_LANES])
{
    if (has_avx512())
        thm_keccak_permute_four_avx512((vector *)state);
    else
        permute(state);
}

void thm_keccak_permute_avx2(uint64_t state[THM_LANES])
{
    if (has_avx512())
        thm_keccak_permute_one_avx512(state);
    else
        thm_keccak_permute_portable(state);
}

/* The first `count` lanes of each state, as bytes. */
static THM_INLINE void read_lanes(uint8_t *const out[THM_WAYS], const lane_type *state,
                                  size_t count)
{
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        vector rows[4] = {(vector)state[i], (vector)state[i + 1], (vector)state[i + 2],
                          (vector)state[i + 3]};
        transpose(rows);
        for (size_t way = 0; way < THM_WAYS; way++)
            store(out[way] + THM_LANE_BYTES * i, rows[way]);
    }
    for (; i < count; i++) {
        for (size_t way = 0; way < THM_WAYS; way++)
            thm_store64(out[way] + THM_LANE_BYTES * i, state[i][way]);
    }
}

void thm_shake_side_by_side(const thm_shake_way ways[THM_WAYS], uint8_t rate, const uint8_t *seed,
                            size_t seed_len, size_t len)
{
    lane_type state[THM_LANES];
    uint8_t *out[THM_WAYS];
    thm_shake_seeded(ways[0].sponge, rate, seed, seed_len, 0);
    for (size_t i = 0; i < THM_LANES; i++)
        state[i] = (lane_type){0} + ways[0].sponge->state[i];
    state[seed_len / THM_LANE_BYTES] ^=
        (lane_type){ways[0].nonce, ways[1].nonce, ways[2].nonce, ways[3].nonce};

    size_t step = 0;
    permute_four(state);
    for (size_t done = 0; done < len; done += step) {
        step = thm_min_size(len - done, rate);
        for (size_t way = 0; way < THM_WAYS; way++)
            out[way] = ways[way].out + done;
        if (done != 0)
            permute_four(state);
        read_lanes(out, state, step / THM_LANE_BYTES);
    }
    for (size_t way = 0; way < THM_WAYS; way++) {
        out[way] = (uint8_t *)ways[way].sponge->state;
        ways[way].sponge->rate = rate;
        ways[way].sponge->position = (uint8_t)step;
    }
    read_lanes(out, state, THM_LANES);
    thm_wipe(state, sizeof state);
}

#endif
