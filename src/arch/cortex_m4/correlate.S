/* thm_correlate of haetae/correlation.h, four values of t at a time.
 *
 * SMLAW multiplies by either half of a register and drops 16 bits. So y comes times 2^3, and one
 * AND takes coefficients n and n + 4 from a word of nibbles, each times 2^13.
 *
 * r0: y   r1: s   r2: a word of s   r3: the mask   r4 to r7: the sums   r12, lr: two values of y
 * r8 to r11: coefficients 0 and 4, 1 and 5, 2 and 6, 3 and 7 of that word, or of the one before */
#include "arch/cortex_m4/asm.inc"
#if THM_CORTEX_M4

/* One value of y, times the bottom or top halves of four registers, into the four sums. */
.macro terms y, half0, s0, half1, s1, half2, s2, half3, s3
    smlaw\half0 r4, \y, \s0, r4
    smlaw\half1 r5, \y, \s1, r5
    smlaw\half2 r6, \y, \s2, r6
    smlaw\half3 r7, \y, \s3, r7
.endm

.macro load_y j
    ldr.w r12, [r0, #4 * (\j)]
    ldr.w lr, [r0, #4 * (\j) + 4]
.endm

.macro eight_terms word
    ldr.w r2, [r1, #4 * \word]
    load_y 8*\word
    and.w r8, r3, r2, lsl #13
    terms r12, b, r8, t, r11, t, r10, t, r9
    and.w r9, r3, r2, lsl #9
    terms lr, b, r9, b, r8, t, r11, t, r10
    load_y 8*\word+2
    and.w r10, r3, r2, lsl #5
    terms r12, b, r10, b, r9, b, r8, t, r11
    and.w r11, r3, r2, lsl #1
    terms lr, b, r11, b, r10, b, r9, b, r8
    ldr.w r2, [r0, #32 * \word + 24]
    load_y 8*\word+4
    terms r12, t, r8, b, r11, b, r10, b, r9
    terms lr, t, r9, t, r8, b, r11, b, r10
    terms r2, t, r10, t, r9, t, r8, b, r11
    ldr.w r12, [r0, #32 * \word + 28]
    terms r12, t, r11, t, r10, t, r9, t, r8
.endm

/* The entry in \low and \high gets \sum. */
.macro add_to_entry low, high, sum
    adds.w \low, \low, \sum
    adc.w \high, \high, \sum, asr #31
.endm

/* Entries \n and \n + 1 from r12 and lr on. */
.macro add_to_entries n, sum0, sum1
    ldr.w r8, [r12, #4 * \n]
    ldr.w r9, [r12, #4 * \n + 4]
    ldrb.w r10, [lr, #\n]
    ldrb.w r11, [lr, #\n + 1]
    add_to_entry r8, r10, \sum0
    str.w r8, [r12, #4 * \n]
    strb.w r10, [lr, #\n]
    add_to_entry r9, r11, \sum1
    str.w r9, [r12, #4 * \n + 4]
    strb.w r11, [lr, #\n + 1]
.endm

function thm_correlate_m4
    add.w r3, r0, #1024
    push.w {r0, r3-r11, lr} /* the next of u's low words, and of its high bytes */
    mov.w r0, r1
    add.w r1, r2, #128
    mov.w r3, #0xe000e000
    push.w {r2, r3} /* where s starts */
1:  ldr.w r2, [r1, #-4]
    and.w r9, r3, r2, lsl #9
    and.w r10, r3, r2, lsl #5
    and.w r11, r3, r2, lsl #1
    movs r4, #0
    movs r5, #0
    movs r6, #0
    movs r7, #0
    eight_terms 0
    eight_terms 1
    eight_terms 2
    eight_terms 3
    ldr.w r12, [sp, #8]
    ldr.w lr, [sp, #12]
    ldr.w r2, [sp]
    add_to_entries 0, r4, r5
    sub.w r1, #2 /* four nibbles down */
    add_to_entries 2, r6, r7
    add.w r12, #16
    add.w lr, #4
    str.w r12, [sp, #8]
    str.w lr, [sp, #12]
    cmp.w r1, r2
    bne.w 1b
    add.w sp, #16
    pop.w {r4-r11, pc}
end_function thm_correlate_m4

#endif
