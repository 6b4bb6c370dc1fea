/* Solving H * e = s on a set of positions, many times over: the core of spec 4, steps 4 and 5.
 *
 * A row whose unit column is in the set can always be put right at the end. So only the other rows,
 * the open ones, and only the set's columns of R, take part in the elimination. */
#ifndef THM_WAVE_SOLVER_H
#define THM_WAVE_SOLVER_H

#include "wavelet/host/eliminate.h"
#include "wavelet/host/randomness.h"
#include "wavelet/host/trapdoor.h"

#if THM_WAVELET_HOST

/* No set has more columns of R than this. */
enum { THM_MAX_UNKNOWNS = THM_WAVE_KV };
_Static_assert(THM_WAVE_HU_ROWS + THM_WAVE_GAP <= THM_MAX_UNKNOWNS, "the set of the U decoder");

typedef struct {
    thm_checks h;
    size_t open_count, unknown_count; /* they differ by the gap */
    uint16_t open_rows[THM_WAVE_HV_ROWS], unknowns[THM_MAX_UNKNOWNS], spare_rows[THM_WAVE_GAP];
    int16_t unknown_of[THM_WAVE_M + THM_CHUNK]; /* for a column of R; or -1 */
    thm_elimination elimination;
    /* Values for the unknowns, one in each row. Pivot n's row gives 1 in open row n and 0 in the
     * others. The spare rows give 0 in all of them, and span all that do. */
    thm_chunk solutions[THM_CHUNKS(THM_MAX_UNKNOWNS) * THM_MAX_UNKNOWNS];
    thm_chunk strip[THM_MAX_UNKNOWNS], block[THM_CHUNK];
    uint8_t log[THM_LOG_BYTES(THM_MAX_UNKNOWNS, THM_MAX_UNKNOWNS)];
    thm_half factors, values, change;
    thm_syndrome missing, made;
} thm_solver;

/* False if those columns of H do not have full rank. in: H's rows plus the gap are non-zero in
 * `set` */
bool thm_solver_start(thm_solver *s, thm_checks h, const thm_half *set);

/* Add to e a uniform one of the words on the set that bring H * e to the syndrome. */
void thm_solver_complete(thm_solver *s, thm_half *e, const thm_syndrome *syndrome,
                         thm_wave_random *random);

#endif
#endif
