/* Bytes into and out of the state of keccak_permute.S. There a lane is two words, its even bits and
 * its odd bits, each still to be rotated right by its entry in thm_keccak_lags_m4.
 *
 * Number a lane's 64 bits by word and place. Going from (even, odd) to (low, high) rotates the six
 * bits of that number, which takes five exchanges of the word bit with one bit of the place. */
#include "arch/cortex_m4/asm.inc"
#if THM_THUMB2_KECCAK

/* Exchange the bits of r5 that are under the mask with those of r4 that are `shift` further up. */
.macro exchange shift, mask
    eor.w r6, r5, r4, lsr #\shift
    and.w r6, r6, #\mask
    eor.w r5, r5, r6
    eor.w r4, r4, r6, lsl #\shift
.endm

/* Exchange the top half of r4 with the bottom half of \in, which goes to \out. */
.macro exchange_halves out, in
#if THM_CORTEX_M4
    pkhtb \out, \in, r4, asr #16
    pkhbt r4, r4, \in, lsl #16
#else
    lsr.w \out, r4, #16
    bfi r4, \in, #16, #16
    lsr.w \in, \in, #16
    bfi \out, \in, #16, #16
#endif
.endm

/* In: r0 state, r1 first lane, r2 count. Out: r0 the first lane, r1 its lags, r2 the end. */
.macro find_lanes
    address_of r12, thm_keccak_lags_m4
    add.w r0, r0, r1, lsl #3
    add.w r1, r12, r1, lsl #1
    add.w r2, r0, r2, lsl #3
.endm

function thm_keccak_read_m4
    push.w {r4-r7}
    find_lanes
1:  ldrb r7, [r1, #1]
    ldr r5, [r0, #4]
    ldrb r6, [r1], #2
    ldr r4, [r0], #8
    rors r4, r6
    rors r5, r7
    exchange 1, 0x55555555
    exchange 2, 0x33333333
    exchange 4, 0x0f0f0f0f
    exchange 8, 0x00ff00ff
    exchange_halves r6, r5
    str.w r6, [r3, #4]
    str r4, [r3], #8
    cmp r0, r2
    bne 1b
    pop {r4-r7}
    bx lr
end_function thm_keccak_read_m4

function thm_keccak_xor_m4
    push.w {r4-r7}
    find_lanes
1:  ldr.w r6, [r3, #4]
    ldr r4, [r3], #8
    ldrb.w r12, [r1, #1]
    ldrb r7, [r1], #2
    exchange_halves r5, r6
    exchange 8, 0x00ff00ff
    exchange 4, 0x0f0f0f0f
    exchange 2, 0x33333333
    exchange 1, 0x55555555
    rsb.w r7, r7, #0
    rsb.w r12, r12, #0
    ror.w r4, r4, r7
    ror.w r5, r5, r12
    ldr r6, [r0]
    ldr r7, [r0, #4]
    eors r4, r6
    eors r5, r7
    str.w r5, [r0, #4]
    str r4, [r0], #8
    cmp r0, r2
    bne 1b
    pop {r4-r7}
    bx lr
end_function thm_keccak_xor_m4

#endif
