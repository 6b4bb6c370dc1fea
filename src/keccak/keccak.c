#include "keccak/keccak.h"

#include "base/bytes.h"

#if !THM_SMALL_KECCAK
typedef uint64_t lane_type;
#include "keccak/rounds.h"

void thm_keccak_permute_portable(uint64_t state[THM_LANES])
{
    permute(state);
}
#endif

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
