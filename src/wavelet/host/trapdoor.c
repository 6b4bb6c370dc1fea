#include "wavelet/host/trapdoor.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"
#include "wavelet/host/randomness.h"

static void draw_matrix(thm_chunk *r, thm_chunk *transposed, size_t rows, const uint8_t *seed,
                        uint8_t tag, thm_chunk *block)
{
    thm_wave_random random;
    size_t columns = THM_WAVE_M - rows;
    for (size_t i = 0; i < rows; i++) {
        thm_random_start_at(&random, seed, tag, i);
        thm_random_trits(&random, &r[i], rows, columns);
    }
    for (size_t i = 0; i < rows; i += THM_CHUNK) {
        for (size_t j = 0; j < columns; j += THM_CHUNK) {
            thm_fill(block, 0, THM_CHUNK * sizeof *block);
            thm_copy(block, &r[j / THM_CHUNK * rows + i],
                     thm_min_size(THM_CHUNK, rows - i) * sizeof *block);
            thm_transpose(block);
            thm_copy(&transposed[i / THM_CHUNK * columns + j], block,
                     thm_min_size(THM_CHUNK, columns - j) * sizeof *block);
        }
    }
    thm_wipe(&random, sizeof random);
}

static void draw_mixing(thm_trapdoor *t, const uint8_t *seed)
{
    thm_wave_random random;
    uint8_t bits[(THM_WAVE_N + 63) / 64 * 8];
    t->a = t->b = t->c = t->d = (thm_half){0};
    thm_random_start_at(&random, seed, THM_TAG_B, 0);
    thm_random_trits(&random, t->b.at, 1, THM_WAVE_M);
    thm_random_start_at(&random, seed, THM_TAG_AC, 0);
    thm_shake_squeeze(&random.sponge, bits, sizeof bits);
    for (size_t j = 0; j < THM_WAVE_M; j++) {
        unsigned a = 1 + thm_bit(bits, j), c = 1 + thm_bit(bits, THM_WAVE_M + j);
        thm_trit_set(t->a.at, j, a);
        thm_trit_set(t->c.at, j, c);
        thm_trit_set(t->d.at, j, a * (1 + thm_trit_at(t->b.at, j) * c) % 3);
    }
    thm_wipe(&random, sizeof random);
    thm_wipe(bits, sizeof bits);
}

void thm_trapdoor_expand(thm_trapdoor *t, const uint8_t *seed, thm_chunk block[THM_CHUNK])
{
    draw_matrix(t->ru, t->ru_columns, THM_WAVE_HU_ROWS, seed, THM_TAG_RU, block);
    draw_matrix(t->rv, t->rv_columns, THM_WAVE_HV_ROWS, seed, THM_TAG_RV, block);
    draw_mixing(t, seed);
}

void thm_join(thm_half word[2], const thm_trapdoor *t, const thm_half *u, const thm_half *v)
{
    for (size_t i = 0; i <= THM_HALF_CHUNKS; i++) {
        word[0].at[i] = thm_chunk_add(thm_chunk_times(t->a.at[i], u->at[i]),
                                      thm_chunk_times(t->b.at[i], v->at[i]));
        word[1].at[i] = thm_chunk_add(thm_chunk_times(t->c.at[i], u->at[i]),
                                      thm_chunk_times(t->d.at[i], v->at[i]));
    }
}

void thm_split(thm_half *u, thm_half *v, const thm_trapdoor *t, const thm_half word[2])
{
    for (size_t i = 0; i <= THM_HALF_CHUNKS; i++) {
        thm_chunk x = word[0].at[i], y = word[1].at[i];
        u->at[i] =
            thm_chunk_subtract(thm_chunk_times(t->d.at[i], x), thm_chunk_times(t->b.at[i], y));
        v->at[i] =
            thm_chunk_subtract(thm_chunk_times(t->a.at[i], y), thm_chunk_times(t->c.at[i], x));
    }
}

void thm_checks_times(thm_syndrome *out, thm_checks h, const thm_half *e)
{
    thm_half right;
    *out = (thm_syndrome){0};
    thm_vector_slice(out->at, e->at, 0, h.r.rows);
    thm_vector_slice(right.at, e->at, h.r.rows, h.columns.rows);
    thm_add_product(out->at, right.at, h.columns);
    thm_wipe(&right, sizeof right);
}

#endif
