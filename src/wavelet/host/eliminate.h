/* Gauss-Jordan elimination by the method of Four Russians, one strip of 256 columns at a time.
 *
 * A step takes up to five pivots, builds the 243 combinations of their rows, and adds one of those
 * to each row. Which one is logged. A later strip replays the log, and so stays in the cache from
 * start to finish. Rows never move: `pivot_row` says where each pivot is. */
#ifndef THM_WAVE_ELIMINATE_H
#define THM_WAVE_ELIMINATE_H

#include "wavelet/codes.h"
#include "wavelet/host/matrices.h"

#if THM_WAVELET_HOST

enum {
    THM_STEP_PIVOTS = THM_BYTE_TRITS,
    THM_STEPS_A_STRIP = (THM_CHUNK + THM_STEP_PIVOTS - 1) / THM_STEP_PIVOTS,
    THM_MAX_STEPS = THM_STEPS_A_STRIP * THM_CHUNKS(THM_WAVE_N)
};

/* The size of the log for a matrix. */
#define THM_LOG_BYTES(rows, columns) ((size_t)(rows)*THM_STEPS_A_STRIP * THM_CHUNKS(columns))

typedef struct {
    thm_chunk tables[2][THM_BYTE_VALUES];
    uint8_t *log; /* for each step and row: the combination that it got */
    size_t rows, steps, rank;
    uint16_t rank_before[THM_MAX_STEPS + 1];
    uint16_t pivot_row[THM_WAVE_R];
    bool has_pivot[THM_WAVE_R];
    uint8_t combination_of[1 << 2 * THM_STEP_PIVOTS];
} thm_elimination;

/* in: rows <= r */
void thm_eliminate_start(thm_elimination *e, size_t rows, uint8_t *log);

/* Do to the next strip what was done to those before it. Then each of its first `columns` columns
 * that is independent of all before it becomes a unit vector, and is marked in is_pivot. */
void thm_eliminate(thm_elimination *e, thm_chunk *strip, size_t columns, bool is_pivot[THM_CHUNK]);

/* The kernel: strip[i] += tables[0][first[i]] + tables[1][second[i]]. */
void thm_add_tables_portable(thm_chunk *strip, size_t rows, const thm_chunk *tables,
                             const uint8_t *first, const uint8_t *second);
void thm_add_tables_avx2(thm_chunk *strip, size_t rows, const thm_chunk *tables,
                         const uint8_t *first, const uint8_t *second);

#endif
#endif
