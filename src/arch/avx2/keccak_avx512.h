/* The one choice that is made at run time. Defining THM_NO_AVX512 takes it away. */
#ifndef THM_AVX2_KECCAK_AVX512_H
#define THM_AVX2_KECCAK_AVX512_H

#include "keccak/keccak.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

static THM_INLINE bool has_avx512(void)
{
#if defined(THM_NO_AVX512)
    return false;
#else
    return __builtin_cpu_supports(
        "avx512vl"); /* the compiler's run-time library keeps the answer */
#endif
}

void thm_keccak_permute_one_avx512(uint64_t state[THM_LANES]);
void thm_keccak_permute_four_avx512(vector state[THM_LANES]);
#endif

#endif
