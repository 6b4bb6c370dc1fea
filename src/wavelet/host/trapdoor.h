/* What the seed expands to: spec 3, steps 1 to 3. */
#ifndef THM_WAVE_TRAPDOOR_H
#define THM_WAVE_TRAPDOOR_H

#include "wavelet/host/matrices.h"

#if THM_WAVELET_HOST

/* m trits: half a word. The spare chunk is for thm_vector_slice. */
enum { THM_HALF_CHUNKS = THM_CHUNKS(THM_WAVE_M) };
typedef struct {
    thm_chunk at[THM_HALF_CHUNKS + 1];
} thm_half;

/* r trits or fewer. */
typedef struct {
    thm_chunk at[THM_CHUNKS(THM_WAVE_R)];
} thm_syndrome;

typedef struct THM_MAY_ALIAS {
    thm_chunk ru[THM_CHUNKS(THM_WAVE_KU) * THM_WAVE_HU_ROWS],
        ru_columns[THM_CHUNKS(THM_WAVE_HU_ROWS) * THM_WAVE_KU];
    thm_chunk rv[THM_CHUNKS(THM_WAVE_KV) * THM_WAVE_HV_ROWS],
        rv_columns[THM_CHUNKS(THM_WAVE_HV_ROWS) * THM_WAVE_KV];
    thm_half a, b, c, d;
} thm_trapdoor;

/* H = (I | R), with m columns: R, and its transpose. */
typedef struct {
    thm_trit_matrix r, columns;
} thm_checks;

static inline thm_checks thm_hu(const thm_trapdoor *t)
{
    return (thm_checks){{t->ru, THM_WAVE_HU_ROWS, THM_CHUNKS(THM_WAVE_KU)},
                        {t->ru_columns, THM_WAVE_KU, THM_CHUNKS(THM_WAVE_HU_ROWS)}};
}

static inline thm_checks thm_hv(const thm_trapdoor *t)
{
    return (thm_checks){{t->rv, THM_WAVE_HV_ROWS, THM_CHUNKS(THM_WAVE_KV)},
                        {t->rv_columns, THM_WAVE_KV, THM_CHUNKS(THM_WAVE_HV_ROWS)}};
}

/* `block` is scratch. */
void thm_trapdoor_expand(thm_trapdoor *t, const uint8_t *seed, thm_chunk block[THM_CHUNK]);

/* Join and Split. */
void thm_join(thm_half word[2], const thm_trapdoor *t, const thm_half *u, const thm_half *v);
void thm_split(thm_half *u, thm_half *v, const thm_trapdoor *t, const thm_half word[2]);

static inline size_t thm_word_weight(const thm_half word[2])
{
    return thm_vector_weight(word[0].at, THM_HALF_CHUNKS) +
           thm_vector_weight(word[1].at, THM_HALF_CHUNKS);
}

/* H * e */
void thm_checks_times(thm_syndrome *out, thm_checks h, const thm_half *e);

#endif
#endif
