/* Keccak-f[1600] in C (FIPS 202, section 3). Lane (x, y) is state[x + 5y].
 * The file that includes this says what a lane_type is: a word, or a vector of them. */
#ifndef THM_KECCAK_ROUNDS_H
#define THM_KECCAK_ROUNDS_H

#include "keccak/keccak.h"
#include "keccak/keccak_tables.h"

/* A state does not fit in registers. A compiler that remembers its lanes spills them, which
 * costs more than reading them again. */
#define FORGET(pointer) __asm__ volatile("" : "+r"(pointer))

static THM_INLINE lane_type rotate_left(lane_type lane, unsigned n)
{
    return lane << n | lane >> (-n & 63);
}

/* Unrolled, so that every index and rotation is a constant. */
static THM_INLINE void one_round(lane_type *out, const lane_type *in, uint64_t iota)
{
    lane_type parity[5], theta[5], plane[5];
    THM_UNROLL(5)
    for (unsigned x = 0; x < 5; x++)
        parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
    FORGET(in);
    THM_UNROLL(5)
    for (unsigned x = 0; x < 5; x++)
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    THM_UNROLL(5)
    for (unsigned y = 0; y < 5; y++) {
        THM_UNROLL(5)
        for (unsigned x = 0; x < 5; x++) {
            unsigned column = (x + 3 * y) % 5, from = column + 5 * x;
            plane[x] = rotate_left(in[from] ^ theta[column], rho[from]);
        }
        THM_UNROLL(5)
        for (unsigned x = 0; x < 5; x++)
            out[x + 5 * y] = plane[x] ^ (~plane[(x + 1) % 5] & plane[(x + 2) % 5]);
    }
    out[0] ^= iota;
}

static THM_INLINE void permute(lane_type state[THM_LANES])
{
    lane_type spare[THM_LANES];
    lane_type *in = state, *out = spare;
    for (unsigned round = 0; round < 24; round++) {
        one_round(out, in, round_constants[round]);
        FORGET(out);
        lane_type *done = out;
        out = in;
        in = done;
    }
}

#endif
