/* What the library needs from the compiler beyond C11. It also relies on two things that GCC and
 * Clang define: >> of a negative number rounds down, and conversion to a signed type wraps. */
#ifndef THM_COMPILER_H
#define THM_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !defined(__GNUC__)
#error "thimble needs the attributes of GCC or Clang"
#endif

/* No function takes or returns a floating-point number. Saying so lets one archive link into both
 * soft-float and hard-float firmware. */
#if defined(__ARM_EABI__) && defined(__ELF__)
__asm__(".eabi_attribute Tag_ABI_VFP_args, 3");
#endif

/* Nor may GCC park a value in the FPU, where a secret would stay. */
#if defined(__arm__) && defined(__ARM_FP) && !defined(__clang__) && __GNUC__ >= 9
#pragma GCC target("general-regs-only")
#endif

/* A phase keeps a frame of its own, so that the stack pays for the largest phase, not their sum. */
#define THM_NOINLINE __attribute__((noinline))
#if defined(__OPTIMIZE_SIZE__)
#define THM_INLINE inline
#define THM_UNROLL(times)
#else
#define THM_INLINE inline __attribute__((always_inline))
#define THM_PRAGMA(text) _Pragma(#text)
#define THM_UNROLL(times) THM_PRAGMA(GCC unroll times)
#endif
#define THM_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* At -Os GCC folds twin functions into one, and then warns that their arrays differ in size. */
#if defined(__clang__)
#define THM_NO_FOLDING
#else
#define THM_NO_FOLDING __attribute__((no_icf))
#endif

/* For constant tables, and pointers to them. An AVR would otherwise copy them into RAM. */
#if defined(__AVR__)
#define THM_FLASH __flash
#else
#define THM_FLASH
#endif

/* For types that are laid over the caller's buffers. */
#define THM_MAY_ALIAS __attribute__((may_alias))

/* The whole of the C library that is used. As built-ins, short copies stay inline even with
 * -ffreestanding, and no header is needed. */
#define thm_copy __builtin_memcpy
#define thm_fill __builtin_memset

#endif
