/* The kernels of haetae/fft.h. */
#include "arch/cortex_m4/asm.inc"
#if THM_CORTEX_M4

/* The frame of thm_fft_class_m4. r follows V. */
#define END 0
#define DIGITS 4
#define V 8

/* (r4, r5) += the Gaussian integer in nibble j of (\re, \im), times the root (\x, \y). */
.macro add_term j, re, im, x, y, first=0
    sbfx r12, \re, #4 * \j, #4
.if \first
    mul r4, r12, \x
    mul r5, r12, \y
.else
    mla r4, r12, \x, r4
    mla r5, r12, \y, r5
.endif
    sbfx r12, \im, #4 * \j, #4
    mls r4, r12, \y, r4
    mla r5, r12, \x, r5
.endm

/* Entry j of a group, whose roots are at r1, goes to r0 + 64 \row. Its stores come after the next
 * entry's loads, where they cost no stall. */
.macro load_entry j, row
    add_term \j, r8, r9, r2, r3, first=1
    add_term \j, r10, r11, r6, r7
    asrs r4, #4
    asrs r5, #4
    ldr.w r2, [r1, #8 * \j + 8]
    ldr.w r3, [r1, #8 * \j + 12]
    ldr.w r6, [r1, #8 * \j + 520]
    ldr.w r7, [r1, #8 * \j + 524]
    str.w r4, [r0, #64 * \row]
    str.w r5, [r0, #64 * \row + 4]
.endm

/* (e, x) becomes (e + o, e - o), where o is x times the root (\re, \im). */
.macro butterfly e_re, e_im, x_re, x_im, re, im
    smmulr r12, \im, \x_im
    smmulr \x_im, \re, \x_im
    smmlar \x_im, \im, \x_re, \x_im
    smmulr \x_re, \re, \x_re
    sub.w r12, \x_re, r12
    sub.w \x_re, \e_re, r12, lsl #6
    add.w \e_re, \e_re, r12, lsl #6
    add.w \e_im, \e_im, \x_im, lsl #6
    sub.w \x_im, \e_im, \x_im, lsl #7
.endm

/* Two layers on four values, \half apart from r0 on, which moves by \next. The first layer's root
 * is at lr, and the second's at r1. */
.macro four_points half, next
    ldr.w r2, [lr]
    ldr.w r3, [lr, #4]
    ldr.w r4, [r0]
    ldr.w r5, [r0, #4]
    ldr.w r6, [r0, #8 * \half]
    ldr.w r7, [r0, #8 * \half + 4]
    ldr.w r8, [r0, #16 * \half]
    ldr.w r9, [r0, #16 * \half + 4]
    ldr.w r10, [r0, #24 * \half]
    ldr.w r11, [r0, #24 * \half + 4]
    butterfly r4, r5, r6, r7, r2, r3
    butterfly r8, r9, r10, r11, r2, r3
    ldrd r2, r3, [r1]
    butterfly r4, r5, r8, r9, r2, r3
    rsb.w r2, r2, #0 /* 128 further on, the root is -i times this one */
    butterfly r6, r7, r10, r11, r3, r2
    ldr.w r12, [sp, #END]
    str.w r5, [r0, #4]
    str.w r6, [r0, #8 * \half]
    str.w r7, [r0, #8 * \half + 4]
    str.w r8, [r0, #16 * \half]
    str.w r9, [r0, #16 * \half + 4]
    str.w r10, [r0, #24 * \half]
    str.w r11, [r0, #24 * \half + 4]
    str.w r4, [r0], #\next
.endm

/* The layers of width 8 \half and 16 \half. Their roots for place t are those numbered
 * (4 t + r) 64 / half and half of that. */
.macro two_layers half, log2_stride
    ldrd r0, r2, [sp, #V]
    address_of r3, thm_roots
    add.w r1, r3, r2, lsl #\log2_stride
    add.w lr, r3, r2, lsl #\log2_stride - 1
    add.w lr, #8 * 128 /* in the table of every fourth root */
    add.w r12, r0, #512
    str.w r12, [sp, #END]
1:
.if \half == 16
    four_points 16, 8
    add.w r1, #4 << \log2_stride
    add.w lr, #2 << \log2_stride
    sub.w r12, #384
    cmp r0, r12
    bne.n 1b
.else
    four_points \half, 32 * \half
    cmp r0, r12
    blo.n 1b
.endif
.if \half == 4
    /* On to the next place in the first block, until that is the block's second quarter. */
    add.w r1, #4 << \log2_stride
    add.w lr, #2 << \log2_stride
    sub.w r0, #504
    sub.w r12, #480
    cmp r0, r12
    bne.n 1b
.endif
.endm

function thm_fft_class_m4
    push.w {r4-r11, lr}
    sub.w sp, #16
    strd r0, r2, [sp, #V]
    str.w r1, [sp, #DIGITS]
    address_of r1, thm_roots
    ldrd r2, r3, [r1]
    ldrd r6, r7, [r1, #512]
    mov.w lr, #0 /* the group */
1:  ldrd r12, r0, [sp, #DIGITS]
    add.w r12, r12, lr, lsl #2
    rbit r4, lr
    add.w r0, r0, r4, lsr #26
    ldr.w r8, [r12]
    ldr.w r9, [r12, #32]
    ldr.w r10, [r12, #64]
    ldr.w r11, [r12, #96]
    load_entry 0, 0
    load_entry 1, 4
    load_entry 2, 2
    load_entry 3, 6
    load_entry 4, 1
    load_entry 5, 5
    load_entry 6, 3
    load_entry 7, 7
    add.w r1, #64
    add.w lr, #1
    cmp.w lr, #8
    bne.w 1b
    two_layers 1, 8
    two_layers 4, 6
    two_layers 16, 4
    add.w sp, #16
    pop.w {r4-r11, pc}
end_function thm_fft_class_m4

/* \sum += mul(x, x), or about 2^30 if 4 x saturates. */
.macro add_square sum, x
    qadd \x, \x, \x
    qadd \x, \x, \x
    smmlar \sum, \x, \x, \sum
.endm

function thm_fft_add_squares_m4
    push.w {r4-r7, lr}
    add.w r12, r0, #256
    mov.w lr, #0
1:  ldm.w r1!, {r2-r5}
    ldrd r6, r7, [r0]
    add_square r6, r2
    add_square r6, r3
    add_square r7, r4
    add_square r7, r5
    adds r2, r6, #1
    adds r3, r7, #1
    orr.w lr, r2
    orr.w lr, r3
    str.w r7, [r0, #4]
    str.w r6, [r0], #8
    cmp r0, r12
    bne.n 1b
    mov r0, lr
    pop.w {r4-r7, pc}
end_function thm_fft_add_squares_m4

#endif
