/* The start of every assembly file. Each function and table has a section of its own, so that the
 * linker can drop it, and is word-aligned, because a 32-bit instruction across two words costs
 * the Cortex-M4 a cycle. No kernel touches the FPU. */
#include "base/backend.h"

#if defined(__linux__)
    .section .note.GNU-stack, "", %progbits
#endif

#if THM_CORTEX_M4 || THM_THUMB2_KECCAK
    .syntax unified
    .thumb

.macro function name
    .section .text.\name, "ax", %progbits
    .global \name
    .type \name, %function
    .balign 4
\name:
.endm

.macro end_function name
    .size \name, . - \name
.endm

.macro constants name
    .section .rodata.\name, "a", %progbits
    .global \name
    .type \name, %object
    .balign 4
\name:
.endm

.macro address_of register, name
    movw \register, #:lower16:\name
    movt \register, #:upper16:\name
.endm
#endif
