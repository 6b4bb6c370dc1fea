#include "haetae/challenge.h"

#include "base/bytes.h"
#include "haetae/pack.h"

enum { ROW_BYTES = 288, MU_PREFIX_BYTES = 32 };

void thm_challenge_absorb(const thm_params *p, thm_sponge *transcript, thm_poly *w1)
{
    uint8_t *row = (uint8_t *)w1;
    if (p->m > 256) {
        thm_pack(row, w1, 9);
    } else {
        THM_UNROLL(8)
        for (size_t t = 0; t < THM_N; t++)
            row[t] = (uint8_t)w1->c[t];
        thm_fill(row + THM_N, 0, ROW_BYTES - THM_N);
    }
    thm_shake_absorb(transcript, row, ROW_BYTES);
}

/* Levels 2 and 3: exactly tau ones. */
static void sample_sparse(uint8_t *c, size_t tau, thm_sponge *stream)
{
    uint8_t lane[THM_LANE_BYTES];
    thm_fill(c, 0, THM_BITS_BYTES);
    for (size_t i = THM_N - tau, next = 0; i < THM_N; next = (next + 1) % sizeof lane) {
        if (next == 0) {
            thm_shake_squeeze(stream, lane, sizeof lane);
            /* Public, also in a rejected attempt: a hash of a commitment that stays secret. */
            THM_DECLASSIFY_BYTES(lane, sizeof lane);
        }
        size_t j = lane[next];
        if (j <= i) {
            /* c[i] = c[j], then c[j] = 1: one more one, at j if that was free and else at i. */
            thm_flip_bit(c, thm_bit(c, j) ? i : j, 1);
            i++;
        }
    }
}

/* Level 5: any bits, but at most half of them ones. */
static void sample_dense(uint8_t *c, thm_sponge *stream)
{
    thm_shake_squeeze(stream, c, THM_BITS_BYTES);
    uint32_t weight = 0;
    for (size_t i = 0; i < THM_BITS_BYTES; i++) {
        uint32_t pairs = c[i] - (c[i] >> 1 & 0x55u);
        uint32_t nibbles = (pairs & 0x33) + (pairs >> 2 & 0x33);
        weight += (nibbles & 0xf) + (nibbles >> 4);
    }
    /* c[0] breaks the tie at 128. */
    int32_t invert = thm_mask_negative(THM_N - (int32_t)(2 * weight + thm_bit(c, 0)));
    for (size_t i = 0; i < THM_BITS_BYTES; i++)
        c[i] ^= (uint8_t)invert;
}

void thm_challenge_sample(const thm_params *p, uint8_t *c, thm_sponge *stream)
{
    if (p->tau < THM_N / 2)
        sample_sparse(c, p->tau, stream);
    else
        sample_dense(c, stream);
}

void thm_challenge_finish(const thm_params *p, uint8_t *c, thm_sponge *transcript,
                          const uint8_t *parity, const uint8_t *mu)
{
    thm_shake_absorb(transcript, parity, THM_BITS_BYTES);
    thm_shake_absorb(transcript, mu, MU_PREFIX_BYTES);
    thm_shake_finish(transcript);
    thm_challenge_sample(p, c, transcript);
}
