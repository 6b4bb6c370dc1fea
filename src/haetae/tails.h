/* Key generation's cache of the matrix, for the levels whose every try needs the matrix (d = 1).
 *
 * A uniform polynomial takes four permutations, the last for only about 8 values. So keeping its
 * last 16 values saves one permutation, and each 80 more save another. The room for that is pk and
 * its copy in sk, which are empty until a try succeeds. Even then the rows of
 * pk can be written in order: each covers only tails of its own row and of those before.
 *
 * A roomy build keeps the whole matrix on the stack instead, at every level. */
#ifndef THM_TAILS_H
#define THM_TAILS_H

#include "haetae/matrix.h"

typedef struct {
    uint8_t *keys[2]; /* pk and sk; each starts with seedA, and the cache follows that */
#if THM_ROOMY
    uint8_t whole[THM_MAX_ENTRIES * THM_ENTRY_BYTES];
#endif
} thm_tails;

/* The last `count` values of a uniform polynomial, as little-endian bytes. */
typedef struct {
    uint8_t *values;
    size_t count;
} thm_tail;

void thm_tails_fill(const thm_params *p, thm_tails *tails);

/* The tail of the polynomial that thm_matrix_nonce(p, i, j) names. */
thm_tail thm_tails_find(const thm_params *p, thm_tails *tails, size_t i, size_t j);

#endif
