/* thm_mul_add and thm_mul_add_all of haetae/poly.h. The first takes four values at a time, unless
 * one of them is not below q.
 *
 * r0: sum   r1: a   r2: b   r3: values left   r10: 2^13   r11: 2^46 / q   lr: q */
#include "arch/cortex_m4/asm.inc"
#if THM_CORTEX_M4

/* \sum += \a \b, then reduced as by thm_reduce. Destroys \a. */
.macro mul_add sum, a, b
    mla \sum, \a, \b, \sum
    smmlar \a, \sum, r11, r10
    asr.w \a, \a, #14
    mls \sum, \a, lr, \sum
.endm

.macro enter
    push.w {r0, r4-r11, lr}
    movw lr, #64513
    movw r11, #1090768437 & 0xffff
    movt r11, #1090768437 >> 16
    mov.w r10, #1 << 13
.endm

function thm_mul_add_m4
    enter
.Lmore:
    subs r3, #4
    blo.n .Lfewer_than_four
.Lfour:
    ldr r4, [r1]
    ldr r5, [r1, #4]
    ldrsh.w r6, [r0]
    ldrsh.w r7, [r2]
    ldrsh.w r8, [r0, #2]
    ldrsh.w r9, [r2, #2]
    cmp.w lr, r4, lsr #16
    bls.w .Lone
    uxth.w r12, r4
    cmp r12, lr
    bhs.n .Lone
    mul_add r6, r12, r7
    lsrs r4, #16
    uxth r7, r5
    mul_add r8, r4, r9
    lsrs r5, #16
    cmp r7, lr
    it lo
    cmplo r5, lr
    ldrsh.w r4, [r0, #4]
    ldrsh.w r9, [r2, #4]
    strh.w r8, [r0, #2]
    bhs.w .Ltwo
    mul_add r4, r7, r9
    ldrsh.w r8, [r0, #6]
    ldrsh.w r9, [r2, #6]
    strh.w r4, [r0, #4]
    mul_add r8, r5, r9
    strh.w r8, [r0, #6]
    strh.w r6, [r0], #8
    adds r1, #8
    adds r2, #8
    subs r3, #4
    bhs.n .Lfour
.Lfewer_than_four:
    cmn.w r3, #4
    bne.n .Lone
    pop {r1}
    subs r0, r0, r1
    lsrs r0, #1
    pop.w {r4-r11, pc}
.Ltwo:
    strh.w r6, [r0], #4
    adds r1, #4
    adds r2, #4
    subs r3, #2
.Lone:
    adds r3, #3
    ldrh.w r4, [r1], #2
    cmp r4, lr
    bhs.n .Lmore
    ldrsh.w r6, [r0]
    ldrsh.w r7, [r2], #2
    mul_add r6, r4, r7
    strh.w r6, [r0], #2
    b.n .Lmore
end_function thm_mul_add_m4

/* The loads of two entries, \n and the next. */
.macro load_pair n
    ldrh r4, [r1, #2 * \n]
    ldrh r5, [r1, #2 * \n + 2]
    ldrsh.w r8, [r2, #2 * \n]
    ldrsh.w r9, [r2, #2 * \n + 2]
    ldrsh.w r7, [r0, #2 * \n + 2]
    ldrsh.w r12, [r0, #2 * \n]
.endm

/* A sum is stored after the next pair's loads, where the two cost no stall. */
function thm_mul_add_all_m4
    enter
    add.w r3, r1, r3, lsl #1
1:  load_pair 0
.irp n, 2, 4, 6, 8
    mul_add r12, r4, r8
    mul_add r7, r5, r9
    pkhbt r6, r12, r7, lsl #16
.if \n < 8
    load_pair \n
    str.w r6, [r0, #2 * \n - 4]
.endif
.endr
    str r6, [r0, #12]
    adds r1, #16
    adds r2, #16
    adds r0, #16
    cmp r1, r3
    bne.n 1b
    pop.w {r0, r4-r11, pc}
end_function thm_mul_add_all_m4

#endif
