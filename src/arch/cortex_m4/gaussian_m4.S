/* thm_gaussian_test of haetae/gaussian.h, step for step as in haetae/gaussian.c. */
#include "arch/cortex_m4/asm.inc"
#if THM_CORTEX_M4

/* (r2, r3) = (\low, \high) - (r2, r3) (r4, r5) / 2^64, where the product is rounded up or down.
 * The first two steps know that r3 is 0. */
.macro step up, low, high, short=0
.if \up
    mov.w r12, #-1
    mov.w r6, #0
    umlal r12, r6, r2, r4
    mov.w r12, #-1
    umaal r6, r12, r2, r5
.else
    umull r12, r6, r2, r4
    mov.w r12, #0
    umlal r6, r12, r2, r5
.endif
.if \short
    subs.w r2, \low, r12
    sbc.w r3, \high, #0
.else
    umlal r6, r12, r3, r4
    mov.w r6, #0
    umlal r12, r6, r3, r5
    subs.w r2, \low, r12
    sbc.w r3, \high, r6
.endif
.endm

.macro two_steps short=0
    ldm.w lr!, {r7-r10}
    step 1, r7, r8, \short
    step 0, r9, r10, \short
.endm

function thm_gaussian_test_m4
    push.w {r4-r11, lr}
    /* Y is (r3, r4, r5). */
    ldr.w r3, [r1, #17]
    ldr.w r4, [r1, #21]
    ldrb r5, [r1, #25]
    strh r2, [r0, #12]
    orr.w r5, r5, r2, lsl #8
    orr.w r11, r4, r3, lsr #15
    orr.w r11, r5 /* 0 if X is */
    /* The top of Y^2 is (r7, r8, r9). */
    umull r12, r6, r3, r3
    movs r7, #0
    lsls r2, #8
    umlal r6, r7, r3, r4
    mov.w r9, #0
    umlal r6, r9, r3, r4
    umaal r7, r9, r4, r4
    lsl.w r6, r5, #1
    mov.w r8, #0
    umlal r7, r8, r3, r6
    umaal r8, r9, r4, r6
    mla r9, r5, r5, r9
    /* The square. */
    lsr.w r3, r7, #12
    orr.w r3, r3, r8, lsl #20
    str.w r3, [r0]
    lsr.w r3, r8, #12
    orr.w r3, r3, r9, lsl #20
    str.w r3, [r0, #4]
    lsr.w r3, r9, #12
    str.w r3, [r0, #8]
    /* e 2^16 is (r4, r5). */
    address_of lr, thm_odds_magnitudes
    mls r9, r2, r2, r9
    lsr.w r4, r7, #25
    orr.w r4, r4, r8, lsl #7
    lsr.w r5, r8, #25
    adds.w r4, #1 << 15
    adc.w r5, r5, r9, lsl #7
    bfc r4, #0, #16
    ldr.w r2, [lr], #8
    two_steps short=1
.rept 4
    two_steps
.endr
    /* t is (r4, r5). */
    ldr.w r4, [r1, #11]
    ldrh.w r5, [r1, #15]
    and.w r6, r4, #1
    subs r4, r6
    subs r4, r2
    sbcs r5, r3
    orrs.w r6, r11
    clz r6, r6
    bic.w r5, r5, r6, lsl #26
    lsrs r5, #31
    strh.w r5, [r0, #14]
    pop.w {r4-r11, pc}
end_function thm_gaussian_test_m4

#endif
