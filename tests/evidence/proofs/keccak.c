#define NO_KERNELS
#include "keccak/keccak.c"
#include "sponge.h"

/* Unwind 26 times. */
void prove_lanes(void)
{
    uint64_t state[THM_LANES];
    size_t first = ANY_LENGTH, count = ANY_LENGTH;
    ASSUME(ARE_LANES(first, count));
    thm_keccak_xor_portable(state, first, count, bytes(8 * count));
    thm_keccak_read_portable(state, first, count, bytes(8 * count));
    QED;
}

void prove_permutation(void)
{
    uint64_t state[THM_LANES];
    thm_keccak_permute_portable(state);
    QED;
}
