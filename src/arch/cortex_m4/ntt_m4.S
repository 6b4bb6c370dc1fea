/* The NTT and its inverse, step for step as in haetae/ntt.c, which has the bounds.
 *
 * r0: the coefficients   r1: the zetas of the node   r2: those of its children   r3: a loop's end
 * r4 to r7: four coefficients   r8 to r10: three zetas   r11: the fraction of 1   lr: q */
#include "arch/cortex_m4/asm.inc"
#if THM_CORTEX_M4

.macro split a, b, zeta
    mul r12, \b, \zeta
    smmlsr \b, r12, lr, \a
    smmlar \a, r12, lr, \a
.endm

.macro split_centred a, b, zeta
    mul r12, \a, r11
    mla \a, \b, \zeta, r12
    mls \b, \b, \zeta, r12
    smmulr \a, \a, lr
    smmulr \b, \b, lr
.endm

.macro forward
    split r4, r6, r8
    split_centred r5, r7, r8
    split_centred r4, r5, r9
    split_centred r6, r7, r10
.endm

.macro merge a, b, factor, zeta
    add.w r12, \a, \b
    sub.w \b, \b, \a
    mul r12, r12, \factor
    mul \b, \b, \zeta
    smmulr \a, r12, lr
    smmulr \b, \b, lr
.endm

.macro inverse factor=r11
    merge r4, r5, r11, r10
    merge r6, r7, r11, r9
    merge r4, r6, \factor, r8
    merge r5, r7, \factor, r8
.endm

.macro last_inverse
    inverse r2
.endm

/* Two layers on the coefficients \quarter apart from r0 on, which moves by \next. */
.macro four_points layers, quarter, next
    ldrsh.w r4, [r0]
    ldrsh.w r5, [r0, #2 * \quarter]
    ldrsh.w r6, [r0, #4 * \quarter]
    ldrsh.w r7, [r0, #6 * \quarter]
    \layers
    strh.w r5, [r0, #2 * \quarter]
    strh.w r6, [r0, #4 * \quarter]
    strh.w r7, [r0, #6 * \quarter]
    strh.w r4, [r0], #\next
.endm

/* One block, with its zetas loaded. Leaves r0 at the next block. */
.macro block layers, quarter
.if \quarter == 1
    four_points \layers, 1, 8
.else
    add.w r3, r0, #2 * \quarter
2:  four_points \layers, \quarter, 2
    cmp r0, r3
    bne.n 2b
    add.w r0, #6 * \quarter
.endif
.endm

/* The blocks of one layer, whose nodes go up (\way = 1) or down (-1) from \first. [sp]: the end. */
.macro pass layers, quarter, first, way
    address_of r1, thm_zetas + 4 * \first
    add.w r2, r1, #4 * \first
.if \quarter == 1
    ldr.w r3, [sp]
.endif
1:  ldr.w r10, [r2, #4]
    ldr.w r9, [r2], #8 * \way
    ldr.w r8, [r1], #4 * \way
    block \layers, \quarter
.if \quarter != 1
    ldr.w r3, [sp]
.endif
    cmp r0, r3
    bne.n 1b
    sub.w r0, #512
.endm

.macro enter
    add.w r3, r0, #512
    push.w {r3-r11, lr}
    movw lr, #64513
    movw r11, #66575 & 0xffff
    movt r11, #66575 >> 16
.endm

function thm_ntt_m4
    enter
    pass forward, 64, 1, 1
    pass forward, 16, 4, 1
    pass forward, 4, 16, 1
    pass forward, 1, 64, 1
    pop.w {r3-r11, pc}
end_function thm_ntt_m4

function thm_inverse_ntt_m4
    enter
    pass inverse, 1, 127, -1
    pass inverse, 4, 31, -1
    pass inverse, 16, 7, -1
    ldrd r9, r10, [r1, #-4] /* r1 has come down to node 3 */
    address_of r1, thm_last_factors
    ldrd r2, r8, [r1]
    block last_inverse, 64
    pop.w {r3-r11, pc}
end_function thm_inverse_ntt_m4

#endif
