/* The public matrix. An entry is multiplied in as it is sampled, unless it has been stored.
 *
 * Signing and verification work with half of the A1 of spec 4, mod q. Columns 1 to l - 1 of that
 * are A itself, and Lift doubles the result at no cost. */
#ifndef THM_MATRIX_H
#define THM_MATRIX_H

#include "haetae/params.h"

/* Entries are numbered down each column in turn. A stored one is 256 little-endian values. */
enum { THM_ENTRY_BYTES = 2 * THM_N, THM_MAX_ENTRIES = THM_MAX_ROWS * 7 };

typedef struct {
    const uint8_t *stored; /* NULL for none */
    size_t first_stored;   /* all from this entry on */
} thm_matrix;

static THM_INLINE size_t thm_entries(const thm_params *p)
{
    return (size_t)p->k * p->l;
}

static THM_INLINE size_t thm_entry(const thm_params *p, size_t i, size_t j)
{
    return j * p->k + i;
}

/* The n of the uniform polynomial behind an entry: a[i] in column 0, and else A[i][j - 1]. */
static inline uint16_t thm_matrix_nonce(const thm_params *p, size_t i, size_t j)
{
    return (uint16_t)(j != 0 ? 256 * i + j - 1 : 256 * (size_t)p->k + p->l - 1 + i);
}

/* Uniform(seedA, n), as little-endian bytes. */
void thm_matrix_draw(uint8_t *values, const uint8_t *seed_a, uint16_t n);

/* sum += Uniform(seedA, n) column mod q, for the first `count` entries. A NULL column is all ones.
 */
void thm_matrix_mul_add(thm_poly *sum, const thm_poly *column, size_t count, const uint8_t *seed_a,
                        uint16_t n);

/* The uniform polynomials behind the entries from `first` on. At d = 0, column 0 has none, and its
 * places are left alone. */
void thm_matrix_draw_all(const thm_params *p, uint8_t *stored, size_t first, const uint8_t *seed_a);

/* The entries of A1 / 2 from `first` on. out: in [0, q) */
void thm_matrix_store(const thm_params *p, uint8_t *stored, size_t first, const uint8_t *pk);

/* out = A1[i][0] / 2. */
void thm_matrix_first(const thm_params *p, thm_poly *out, const uint8_t *pk, size_t i);

/* One step of row i of A1 / 2 times a vector, whose component j, in the NTT domain, is `column`.
 * j = 0 comes first, and overwrites the row. */
static THM_INLINE void thm_matrix_step(const thm_params *p, const thm_matrix *a, thm_poly *row,
                                       const thm_poly *column, const uint8_t *pk, size_t i,
                                       size_t j)
{
    if (a->stored && thm_entry(p, i, j) >= a->first_stored) {
        const uint8_t *entry = a->stored + (thm_entry(p, i, j) - a->first_stored) * THM_ENTRY_BYTES;
        if (j == 0)
            thm_fill(row, 0, sizeof *row);
        thm_mul_add_all(row->c, entry, column->c, THM_N);
    } else if (j == 0) {
        thm_matrix_first(p, row, pk, i);
        thm_poly_mul(row, column);
    } else {
        thm_matrix_mul_add(row, column, THM_N, pk, thm_matrix_nonce(p, i, j));
    }
}

#endif
