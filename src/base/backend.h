/* Which kernels this build uses, and how much stack it may spend. Assembly files read it too.
 *
 * Every file compiles for every target, if only to nothing. A kernel thm_x has a portable form,
 * thm_x_portable, which is always there, and may have twins such as thm_x_m4 and thm_x_avx2. */
#ifndef THM_BACKEND_H
#define THM_BACKEND_H

#if defined(THIMBLE_BACKEND_CORTEX_M4)
#if !defined(__ARM_FEATURE_DSP) || !defined(__thumb2__) || !defined(__ARMEL__)
#error "The Cortex-M4 back end needs little-endian Thumb-2 with DSP: pass -mcpu=cortex-m4 -mthumb"
#endif
#define THM_CORTEX_M4 1
#define THM_ON_M4(twin, otherwise) twin
#else
#define THM_CORTEX_M4 0
#define THM_ON_M4(twin, otherwise) otherwise
#endif

#if defined(THIMBLE_BACKEND_AVX2)
#if !defined(__AVX2__) || !defined(__x86_64__)
#error "The AVX2 back end needs x86-64 and -mavx2"
#endif
#define THM_AVX2 1
#define THM_ON_AVX2(twin, otherwise) twin
#else
#define THM_AVX2 0
#define THM_ON_AVX2(twin, otherwise) otherwise
#endif

/* The Keccak of the Cortex-M4 needs no DSP, so the M3 has it too. A hook replaces any of them. */
#if defined(THIMBLE_HOOK_KECCAK) && THM_AVX2
#error "The AVX2 back end cannot use a Keccak hook"
#elif !defined(THIMBLE_HOOK_KECCAK) && (THM_CORTEX_M4 || defined(THIMBLE_BACKEND_CORTEX_M3))
#define THM_THUMB2_KECCAK 1
#else
#define THM_THUMB2_KECCAK 0
#endif

#if defined(THIMBLE_BACKEND_RV32)
#define THM_RV32 1
#else
#define THM_RV32 0
#endif

#if defined(__OPTIMIZE_SIZE__)
#define THM_SMALL_KECCAK 1
#else
#define THM_SMALL_KECCAK 0
#endif

/* Whether the core multiplies 32 by 32 bits into 64 in a fixed time. The Cortex-M0 cannot do it,
 * and the M3 stops early. Define it as 0 for any other such core. */
#if !defined(THIMBLE_LONG_MULTIPLY)
#if __SIZEOF_INT__ < 4 || (defined(__arm__) && !defined(__ARM_FEATURE_DSP)) || \
    (defined(__riscv) && !defined(__riscv_mul))
#define THIMBLE_LONG_MULTIPLY 0
#else
#define THIMBLE_LONG_MULTIPLY 1
#endif
#endif

/* Wavelet's key generation and signing need megabytes. */
#define THM_WAVELET_HOST (__STDC_HOSTED__ && __SIZEOF_SIZE_T__ >= 4)

/* For a kernel that has both twins. */
#define THM_KERNEL(name) THM_ON_M4(name##_m4, THM_ON_AVX2(name##_avx2, name##_portable))

/* The smallest build recomputes what others keep. A roomy one keeps what others recompute. */
#if defined(THIMBLE_MIN_STACK)
#define THM_MIN_STACK 1
#else
#define THM_MIN_STACK 0
#endif
#define THM_ROOMY THM_AVX2
#if THM_MIN_STACK && THM_ROOMY
#error "The AVX2 back end cannot be built for the least stack"
#endif

/* How much stack is cleared after a call that handles secrets, to catch what the compiler spilled.
 * `make check-stack` shows that these cover the deepest frames of our builds for devices. */
#if THM_CORTEX_M4 && THM_THUMB2_KECCAK && !defined(__OPTIMIZE_SIZE__)
#define THM_KEYGEN_STACK_BYTES 1720
#define THM_SIGNING_STACK_BYTES (THM_MIN_STACK ? 1720 : __ARM_ARCH == 7 ? 2680 : 2712)
#elif __SIZEOF_POINTER__ <= 4
#define THM_KEYGEN_STACK_BYTES 2000
#define THM_SIGNING_STACK_BYTES (THM_MIN_STACK ? 2112 : 3104)
#elif THM_ROOMY
#define THM_KEYGEN_STACK_BYTES 24576
#define THM_SIGNING_STACK_BYTES 49152
#else
#define THM_KEYGEN_STACK_BYTES 4096
#define THM_SIGNING_STACK_BYTES 6144
#endif

#endif
