/* Uniform(seedA, n) of spec 2, used as it is squeezed. The stream is public. */
#ifndef THM_UNIFORM_H
#define THM_UNIFORM_H

#include "haetae/poly.h"
#include "keccak/shake.h"

/* Of `count` little-endian values, move those below q to the front, and count them. What follows
 * them is left undefined. in: count <= 256 */
size_t thm_keep_below_q_portable(uint8_t *values, size_t count);
size_t thm_keep_below_q_avx2(uint8_t *values, size_t count);

static THM_INLINE size_t thm_keep_below_q(uint8_t *values, size_t count)
{
    return THM_ON_AVX2(thm_keep_below_q_avx2, thm_keep_below_q_portable)(values, count);
}

/* Write the stream's first `count` values below q, as little-endian bytes. The first
 * `squeezed` of all its values are there already. in: squeezed <= count */
void thm_uniform_draw(uint8_t *values, size_t count, size_t squeezed, thm_sponge *stream);

/* sum += a column mod q, entry by entry, where a is those values. A NULL column is all ones. */
void thm_uniform_mul_add(thm_coeff *sum, const thm_coeff *column, size_t count, thm_sponge *stream);

#endif
