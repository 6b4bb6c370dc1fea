/* The kernels of Keccak-f[1600]. How a state is laid out is up to the back end, except that all
 * zeros is the zero state: bytes go in and out only through these functions, in whole lanes. */
#ifndef THM_KECCAK_H
#define THM_KECCAK_H

#include "base/backend.h"
#include "base/compiler.h"
#include "thimble/hooks.h"

enum { THM_LANES = 25, THM_LANE_BYTES = 8 };

void thm_keccak_permute_portable(uint64_t state[THM_LANES]);
void thm_keccak_permute_m4(uint64_t state[THM_LANES]);
void thm_keccak_permute_rv32(uint64_t state[THM_LANES]);
void thm_keccak_permute_avx2(uint64_t state[THM_LANES]);

/* XOR bytes into lanes first to first + count - 1. in: count > 0 */
void thm_keccak_xor_portable(uint64_t state[THM_LANES], size_t first, size_t count,
                             const uint8_t *in);
void thm_keccak_xor_m4(uint64_t state[THM_LANES], size_t first, size_t count, const uint8_t *in);

/* Read the bytes of those lanes. in: count > 0 */
void thm_keccak_read_portable(const uint64_t state[THM_LANES], size_t first, size_t count,
                              uint8_t *out);
void thm_keccak_read_m4(const uint64_t state[THM_LANES], size_t first, size_t count, uint8_t *out);

#if THM_THUMB2_KECCAK
#define THM_KECCAK_BYTES(name) name##_m4
#else
#define THM_KECCAK_BYTES(name) name##_portable
#endif

static THM_INLINE void thm_keccak_permute(uint64_t state[THM_LANES])
{
#if defined(THIMBLE_HOOK_KECCAK)
    thimble_hook_keccak(state);
#elif THM_THUMB2_KECCAK
    thm_keccak_permute_m4(state);
#elif THM_RV32
    thm_keccak_permute_rv32(state);
#else
    THM_ON_AVX2(thm_keccak_permute_avx2, thm_keccak_permute_portable)(state);
#endif
}

static THM_INLINE void thm_keccak_xor(uint64_t state[THM_LANES], size_t first, size_t count,
                                      const uint8_t *in)
{
    THM_KECCAK_BYTES(thm_keccak_xor)(state, first, count, in);
}

static THM_INLINE void thm_keccak_read(const uint64_t state[THM_LANES], size_t first, size_t count,
                                       uint8_t *out)
{
    THM_KECCAK_BYTES(thm_keccak_read)(state, first, count, out);
}

#endif
