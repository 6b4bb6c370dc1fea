/* Vectors and matrices of trits, for a host. Nothing here is constant-time. */
#ifndef THM_WAVE_MATRICES_H
#define THM_WAVE_MATRICES_H

#include "wavelet/trits.h"

#if THM_WAVELET_HOST

enum { THM_CHUNK = 256, THM_CHUNK_WORDS = 4 };

#define THM_CHUNKS(trits) (((trits) + THM_CHUNK - 1) / THM_CHUNK)

/* 256 trits, in one cache line. A vector is an array of these, filled up with zeros. */
typedef struct THM_MAY_ALIAS {
    _Alignas(64) uint64_t l[THM_CHUNK_WORDS];
    uint64_t h[THM_CHUNK_WORDS];
} thm_chunk;

/* A matrix is stored in strips of 256 columns, so that all work on one strip stays in the cache:
 * chunk s of row i is at[s * rows + i]. */
typedef struct {
    const thm_chunk *at;
    size_t rows, strips;
} thm_trit_matrix;

static THM_INLINE unsigned thm_trit_at(const thm_chunk *vector, size_t i)
{
    const thm_chunk *chunk = &vector[i / THM_CHUNK];
    size_t word = i % THM_CHUNK / 64;
    return (unsigned)((chunk->l[word] >> i % 64 & 1) + (chunk->h[word] >> i % 64 & 1));
}

/* in: it is 0 so far, or is that trit */
static THM_INLINE void thm_trit_set(thm_chunk *vector, size_t i, unsigned trit)
{
    thm_chunk *chunk = &vector[i / THM_CHUNK];
    chunk->l[i % THM_CHUNK / 64] |= (uint64_t)(trit != 0) << i % 64;
    chunk->h[i % THM_CHUNK / 64] |= (uint64_t)(trit >> 1) << i % 64;
}

static THM_INLINE thm_chunk thm_chunk_add(thm_chunk x, thm_chunk y)
{
    for (size_t i = 0; i < THM_CHUNK_WORDS; i++)
        THM_TRITS_ADD(x.l[i], x.h[i], y.l[i], y.h[i]);
    return x;
}

static THM_INLINE thm_chunk thm_chunk_subtract(thm_chunk x, thm_chunk y)
{
    for (size_t i = 0; i < THM_CHUNK_WORDS; i++)
        THM_TRITS_SUBTRACT(x.l[i], x.h[i], y.l[i], y.h[i]);
    return x;
}

/* Entry by entry. */
static THM_INLINE thm_chunk thm_chunk_times(thm_chunk x, thm_chunk y)
{
    for (size_t i = 0; i < THM_CHUNK_WORDS; i++) {
        x.l[i] &= y.l[i];
        x.h[i] = (x.h[i] ^ y.h[i]) & x.l[i];
    }
    return x;
}

/* Word i of a vector, in the verifier's width. */
static THM_INLINE thm_trits thm_vector_word(const thm_chunk *vector, size_t i)
{
    const thm_chunk *chunk = &vector[i / 8];
    return (thm_trits){(uint32_t)(chunk->l[i % 8 / 2] >> i % 2 * 32),
                       (uint32_t)(chunk->h[i % 8 / 2] >> i % 2 * 32)};
}

thm_chunk thm_chunk_of_words(const thm_trits words[8]);

/* Trits first to first + count - 1 of a vector, as a vector. in: it has a chunk after them */
void thm_vector_slice(thm_chunk *out, const thm_chunk *vector, size_t first, size_t count);

size_t thm_vector_weight(const thm_chunk *vector, size_t chunks);

/* Of 256 rows of one chunk each, in place. */
void thm_transpose(thm_chunk block[THM_CHUNK]);

/* vector += factors * matrix. in: factors has a trit for each row, and at most n */
void thm_add_product(thm_chunk *vector, const thm_chunk *factors, thm_trit_matrix matrix);

/* The kernel of that: the sum of the listed rows of a strip. */
void thm_sum_rows_portable(thm_chunk *sum, const thm_chunk *strip, const uint16_t *rows,
                           size_t count);
void thm_sum_rows_avx2(thm_chunk *sum, const thm_chunk *strip, const uint16_t *rows, size_t count);

#endif
#endif
