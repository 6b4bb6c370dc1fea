/* Ternary(seedS, n) of spec 2. */
#ifndef THM_TERNARY_H
#define THM_TERNARY_H

#include "haetae/poly.h"
#include "keccak/shake.h"

/* Draw a polynomial s from the stream, and pack each 1 - s in 2 bits. */
void thm_ternary(uint8_t packed[THM_N / 4], thm_sponge *stream);

#endif
