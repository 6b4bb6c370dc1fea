/* Keccak-f[1600] in little code and little stack: in place, with loops, and on half lanes, so that
 * no core needs a helper for 64-bit shifts. */
#include "keccak/keccak.h"

#if THM_SMALL_KECCAK
#include "keccak/keccak_tables.h"

/* in: n < 64 */
static THM_NOINLINE uint64_t rotate_halves(uint64_t lane, unsigned n)
{
    uint32_t low = (uint32_t)lane, high = (uint32_t)(lane >> 32);
    /* A core with 8 or 16 bits shifts one place at a time, so it first moves what it can by bytes.
     */
    if (n & 32) {
        uint32_t top = high;
        high = low;
        low = top;
    }
    for (n %= 32; __SIZEOF_INT__ < 4 && n >= 8; n -= 8) {
        uint32_t top = high >> 24;
        high = high << 8 | low >> 24;
        low = low << 8 | top;
    }
    for (; __SIZEOF_INT__ < 4 && n != 0; n--) {
        uint32_t top = high >> 31;
        high = high << 1 | low >> 31;
        low = low << 1 | top;
    }
    if (n != 0) {
        uint32_t top = high >> (32 - n);
        high = high << n | low >> (32 - n);
        low = low << n | top;
    }
    return (uint64_t)high << 32 | low;
}

void thm_keccak_permute_portable(uint64_t state[THM_LANES])
{
    uint64_t row[7]; /* five lanes, and the first two again */
    for (unsigned round = 0; round < 24; round++) {
        for (unsigned x = 0; x < 5; x++)
            row[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20];
        row[5] = row[0];
        row[6] = row[1];
        for (unsigned x = 0; x < 5; x++) {
            uint64_t theta = row[x] ^ rotate_halves(row[x + 2], 1);
            for (unsigned i = x == 4 ? 0 : x + 1; i < THM_LANES; i += 5)
                state[i] ^= theta;
        }
        /* pi is one cycle through all the lanes but the first. */
        uint64_t moving = state[1];
        unsigned from = 1;
        do {
            uint64_t rotated = rotate_halves(moving, rho[from]);
            from = pi[from];
            moving = state[from];
            state[from] = rotated;
        } while (from != 1);
        for (uint64_t *plane = state; plane < state + THM_LANES; plane += 5) {
            row[5] = plane[0];
            row[6] = plane[1];
            for (unsigned x = 0; x < 5; x++)
                plane[x] ^= ~(x < 4 ? plane[x + 1] : row[5]) & (x < 3 ? plane[x + 2] : row[x + 2]);
        }
        state[0] ^= round_constants[round];
    }
}

#endif
