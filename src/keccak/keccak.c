/* Keccak-f[1600] in portable C (FIPS 202, section 3). Lane (x, y) is state[x + 5y]. */
#include "keccak/keccak.h"

#include "base/bytes.h"
#include "keccak/keccak_tables.h"

static THM_INLINE uint64_t rotate_left(uint64_t lane, unsigned n)
{
    return lane << n | lane >> (-n & 63);
}

/* Unrolled, so that every index and rotation is a constant. */
static THM_INLINE void one_round(uint64_t *restrict out, const uint64_t *restrict in, uint64_t iota)
{
    uint64_t parity[5], theta[5], plane[5];
#pragma GCC unroll 5
    for (unsigned x = 0; x < 5; x++)
        parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
#pragma GCC unroll 5
    for (unsigned x = 0; x < 5; x++)
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
#pragma GCC unroll 5
    for (unsigned y = 0; y < 5; y++) {
#pragma GCC unroll 5
        for (unsigned x = 0; x < 5; x++) {
            unsigned column = (x + 3 * y) % 5, from = column + 5 * x;
            plane[x] = rotate_left(in[from] ^ theta[column], rho[from]);
        }
#pragma GCC unroll 5
        for (unsigned x = 0; x < 5; x++)
            out[x + 5 * y] = plane[x] ^ (~plane[(x + 1) % 5] & plane[(x + 2) % 5]);
    }
    out[0] ^= iota;
}

void thm_keccak_permute_portable(uint64_t state[THM_LANES])
{
    uint64_t spare[THM_LANES];
    uint64_t *in = state, *out = spare;
    for (unsigned round = 0; round < 24; round++) {
        one_round(out, in, round_constants[round]);
        uint64_t *done = out;
        out = in;
        in = done;
    }
}

void thm_keccak_xor_portable(uint64_t state[THM_LANES], size_t first, size_t count,
                             const uint8_t *in)
{
    for (size_t i = 0; i < count; i++)
        state[first + i] ^= thm_load64(in + THM_LANE_BYTES * i);
}

void thm_keccak_read_portable(const uint64_t state[THM_LANES], size_t first, size_t count,
                              uint8_t *out)
{
    for (size_t i = 0; i < count; i++)
        thm_store64(out + THM_LANE_BYTES * i, state[first + i]);
}
