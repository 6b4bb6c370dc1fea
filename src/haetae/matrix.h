/* The public matrix, multiplied in as it is sampled and never stored.
 *
 * Signing and verification work with half of the A1 of spec 4, mod q. Columns 1 to l - 1 of that
 * are A itself, and Lift doubles the result at no cost. */
#ifndef THM_MATRIX_H
#define THM_MATRIX_H

#include "haetae/params.h"

/* The n of A[i][j], for j < l - 1. As j = l - 1 it is that of a[i]. */
static inline uint16_t thm_matrix_nonce(const thm_params *p, size_t i, size_t j)
{
    return (uint16_t)(j + 1 < p->l ? 256 * i + j : 256 * (size_t)p->k + j + i);
}

/* The first `count` values of Uniform(seedA, n), as little-endian bytes. */
void thm_matrix_draw(uint8_t *values, size_t count, const uint8_t *seed_a, uint16_t n);

/* sum += Uniform(seedA, n) column mod q, for the first `count` entries. */
void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, size_t count, const uint8_t *seed_a,
                        uint16_t n);

/* out = A1[i][0] / 2. */
void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i);

/* One step of row i of A1 / 2 times a vector, whose component j, in the NTT domain, is `column`.
 * j = 0 comes first, and overwrites the row. */
static THM_INLINE void thm_matrix_step(const thm_params *p, thm_poly *row, const thm_poly *column,
                                       const uint8_t *pk, size_t i, size_t j)
{
    if (j == 0) {
        thm_matrix_first(p, row, pk, i);
        thm_poly_mul(row, column);
    } else {
        thm_matrix_mul_add(row, column, THM_N, pk, thm_matrix_nonce(p, i, j - 1));
    }
}

#endif
