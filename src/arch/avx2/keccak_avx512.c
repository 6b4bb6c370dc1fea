/* Keccak-f[1600] for processors that add AVX-512VL to AVX2. With the state in registers, rotations
 * and three-way logic, a round takes half the instructions. */
#include "arch/avx2/keccak_avx512.h"

#if THM_AVX2
#include "arch/avx2/keccak_round.h"
#include "keccak/keccak_tables.h"

#define WITH_AVX512 __attribute__((target("avx512f,avx512vl")))

/* clang-format off */
#define EACH_LANE(instruction) \
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24\n" instruction "\n.endr\n"

/* No compiler clears registers 16 and up, so this does. */
#define PERMUTE(load, store) \
    const uint64_t *iota = round_constants; \
    __asm__ volatile( \
        EACH_LANE(load) \
        "1:\n" KECCAK_ROUND \
        "vpxorq (%[iota])%{1to4%}, %%ymm0, %%ymm0\n" \
        "add $8, %[iota]\n cmp %[end], %[iota]\n jne 1b\n" \
        EACH_LANE(store) \
        ".irp n, 16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n" \
        "vpxorq %%xmm\\n, %%xmm\\n, %%xmm\\n\n.endr\n vzeroall" \
        : [iota] "+r"(iota) : [state] "r"(state), [end] "r"(round_constants + 24) \
        : "cc", "memory", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", \
          "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", \
          "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", \
          "xmm24", "xmm25", "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31")
/* clang-format on */

WITH_AVX512 void thm_keccak_permute_four_avx512(vector state[THM_LANES])
{
    PERMUTE("vmovdqu64 32*\\n(%[state]), %%ymm\\n", "vmovdqu64 %%ymm\\n, 32*\\n(%[state])");
}

WITH_AVX512 void thm_keccak_permute_one_avx512(uint64_t state[THM_LANES])
{
    PERMUTE("vmovq 8*\\n(%[state]), %%xmm\\n", "vmovq %%xmm\\n, 8*\\n(%[state])");
}

#endif
