/* The public matrix, multiplied in as it is sampled and never stored.
 *
 * Signing and verification work with half of the A1 of spec 4, mod q. Columns 1 to l - 1 of that
 * are A itself, and Lift doubles the result at no cost. */
#ifndef THM_MATRIX_H
#define THM_MATRIX_H

#include "haetae/params.h"
#include "haetae/uniform.h"

/* The n of A[i][j], for j < l - 1. As j = l - 1 it is that of a[i]. */
static inline uint16_t thm_matrix_nonce(const thm_params *p, size_t i, size_t j)
{
    return (uint16_t)(j + 1 < p->l ? 256 * i + j : 256 * (size_t)p->k + j + i);
}

/* sum += Uniform(seedA, n) column mod q, entry by entry. */
void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, const uint8_t *seed_a, uint16_t n,
                        thm_tail tail);

/* sum = Uniform(seedA, n) + factor sum, centred. in: the result is within 2q of zero */
void thm_matrix_add(thm_poly *sum, int32_t factor, const uint8_t *seed_a, uint16_t n,
                    thm_tail tail);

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
        thm_matrix_mul_add(row, column, pk, thm_matrix_nonce(p, i, j - 1), THM_NO_TAIL);
    }
}

#endif
