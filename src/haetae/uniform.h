/* Uniform(seedA, n) of spec 2, used as it is squeezed. The stream is public. */
#ifndef THM_UNIFORM_H
#define THM_UNIFORM_H

#include "haetae/poly.h"
#include "keccak/shake.h"

/* Write the stream's first `count` values below q, as little-endian bytes. */
void thm_uniform_draw(uint8_t *values, size_t count, thm_sponge *stream);

/* sum += a column mod q, entry by entry, where a is those values. */
void thm_uniform_mul_add(thm_coeff *sum, const thm_coeff *column, size_t count, thm_sponge *stream);

#endif
