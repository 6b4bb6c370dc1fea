#include "wavelet/host/key_pair.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"
#include "wavelet/host/randomness.h"

/* Step 4. */
static void shuffle_columns(uint16_t p[THM_WAVE_N], const uint8_t *seed)
{
    thm_wave_random random;
    thm_random_start_at(&random, seed, THM_TAG_P, 0);
    for (size_t i = 0; i < THM_WAVE_N; i++)
        p[i] = (uint16_t)i;
    for (size_t i = THM_WAVE_N - 1; i > 0; i--) {
        size_t j = thm_random_up_to(&random, i);
        uint16_t kept = p[i];
        p[i] = p[j];
        p[j] = kept;
    }
    thm_wipe(&random, sizeof random);
}

/* Chunk s of column j of H, times a trit. */
static thm_chunk scaled_column(thm_checks h, size_t j, size_t s, unsigned factor)
{
    const thm_chunk zero = {{0}, {0}};
    thm_chunk column = zero;
    if (j >= h.r.rows)
        column = h.columns.at[s * h.columns.rows + j - h.r.rows];
    else if (j / THM_CHUNK == s)
        thm_trit_set(&column, j % THM_CHUNK, 1);
    return factor == 0 ? zero : factor == 1 ? column : thm_chunk_subtract(zero, column);
}

/* The rows of Hs that come from H, in the listed columns. By Split, column j is `left[j]` times
 * that of H, and column m + j is `-right[j]` times it; or minus both, if `negated`. */
static void fill_rows(thm_chunk *out, thm_chunk *block, thm_checks h, const uint16_t *columns,
                      size_t count, const thm_half *left, const thm_half *right, bool negated)
{
    for (size_t s = 0; s < h.columns.strips; s++) {
        thm_fill(block, 0, THM_CHUNK * sizeof *block);
        for (size_t i = 0; i < count; i++) {
            bool is_right = columns[i] >= THM_WAVE_M;
            size_t j = columns[i] % THM_WAVE_M;
            unsigned factor = thm_trit_at((is_right ? right : left)->at, j);
            block[i] = scaled_column(h, j, s, is_right != negated ? (3 - factor) % 3 : factor);
        }
        thm_transpose(block);
        thm_copy(&out[s * THM_CHUNK], block,
                 thm_min_size(THM_CHUNK, h.r.rows - s * THM_CHUNK) * sizeof *block);
    }
}

/* Each column of the reduced strip that is no pivot is the next R_j, once its rows are in the order
 * of their pivots. It is zero in rows that have none yet. */
static void write_columns(uint8_t *rows, thm_keygen_work *w, const bool *is_pivot, size_t count)
{
    const thm_elimination *e = &w->elimination;
    for (size_t first = 0; first < THM_WAVE_R; first += THM_CHUNK) {
        size_t words = thm_min_size(8, THM_WAVE_ROW_WORDS - first / 32);
        uint8_t *out = rows + first / 32 * sizeof(thm_trits);
        for (size_t n = first; n < first + THM_CHUNK; n++)
            w->block[n - first] = n < e->rank ? w->strip[e->pivot_row[n]] : (thm_chunk){{0}, {0}};
        thm_transpose(w->block);
        for (size_t i = 0; i < count; i++) {
            if (is_pivot[i])
                continue;
            for (size_t word = 0; word < words; word++)
                thm_trits_store(out + word * sizeof(thm_trits),
                                thm_vector_word(&w->block[i], word));
            out += THM_WAVE_ROW_BYTES;
        }
    }
}

/* Step 5. HU and HV have full rank and Split can be undone, so there are always r pivots. */
static void reduce(uint8_t *rows, thm_keygen_work *w)
{
    const thm_trapdoor *t = &w->trapdoor;
    size_t pivots = 0, others = 0;
    thm_eliminate_start(&w->elimination, THM_WAVE_R, w->log);
    for (size_t first = 0; first < THM_WAVE_N; first += THM_CHUNK) {
        bool is_pivot[THM_CHUNK];
        const uint16_t *columns = &w->p[first];
        size_t count = thm_min_size(THM_CHUNK, THM_WAVE_N - first);
        fill_rows(w->strip, w->block, thm_hu(t), columns, count, &t->d, &t->b, false);
        fill_rows(w->strip + THM_WAVE_HU_ROWS, w->block, thm_hv(t), columns, count, &t->c, &t->a,
                  true);
        thm_eliminate(&w->elimination, w->strip, count, is_pivot);
        if (w->elimination.rank != pivots + count)
            write_columns(rows + others * THM_WAVE_ROW_BYTES, w, is_pivot, count);
        for (size_t i = 0; i < count; i++)
            w->pi[is_pivot[i] ? pivots++ : THM_WAVE_R + others++] = columns[i];
    }
}

/* Step 6: from R to M. */
static void pair_rows(uint8_t *rows)
{
    for (size_t j = 0; j < THM_WAVE_K; j += 2) {
        uint8_t *even = rows + j * THM_WAVE_ROW_BYTES, *odd = even + THM_WAVE_ROW_BYTES;
        for (size_t at = 0; at < THM_WAVE_ROW_BYTES; at += sizeof(thm_trits)) {
            thm_trits x = thm_trits_load(even + at);
            if (j + 1 == THM_WAVE_K) {
                thm_trits_store(even + at, thm_trits_subtract((thm_trits){0, 0}, x));
            } else {
                thm_trits y = thm_trits_load(odd + at);
                thm_trits_store(even + at, thm_trits_add(x, y));
                thm_trits_store(odd + at, thm_trits_subtract(x, y));
            }
        }
    }
}

THM_NOINLINE void thm_wave_keygen(uint8_t *key, thm_keygen_work *work, const uint8_t *seed)
{
    thm_trapdoor_expand(&work->trapdoor, seed, work->block);
    shuffle_columns(work->p, seed);
    reduce(key, work);
    pair_rows(key);
}

#endif
