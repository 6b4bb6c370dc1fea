/* Which kernels this build uses. Assembly files read it too.
 *
 * Every file compiles for every target, if only to nothing. A kernel thm_x has a portable form,
 * thm_x_portable, which is always there, and may have a twin such as thm_x_m4. */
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

/* How much stack is cleared after a call that handles secrets, to catch what the compiler spilled.
 * For the Cortex-M4 these just cover the deepest frames, and a test holds them to that. */
#if THM_CORTEX_M4
#define THM_KEYGEN_STACK_BYTES 1720
#define THM_SIGNING_STACK_BYTES 2680
#elif __SIZEOF_POINTER__ <= 4
#define THM_KEYGEN_STACK_BYTES 2048
#define THM_SIGNING_STACK_BYTES 3104
#else
#define THM_KEYGEN_STACK_BYTES 4096
#define THM_SIGNING_STACK_BYTES 6144
#endif

#endif
