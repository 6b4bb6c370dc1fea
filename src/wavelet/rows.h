/* The kernel of verification. */
#ifndef THM_WAVE_ROWS_H
#define THM_WAVE_ROWS_H

#include "wavelet/trits.h"

/* u += the sum of factors[j] * (row j), for consecutive rows of a bitsliced key. A row whose factor
 * is 0 is not read. Returns false if one that was read has filling that is not zero. */
bool thm_wave_add_rows_portable(thm_trits u[THM_WAVE_ROW_WORDS], const uint8_t *rows,
                                thm_trits factors);
bool thm_wave_add_rows_avx2(thm_trits u[THM_WAVE_ROW_WORDS], const uint8_t *rows,
                            thm_trits factors);

#define thm_wave_add_rows THM_ON_AVX2(thm_wave_add_rows_avx2, thm_wave_add_rows_portable)

static THM_INLINE bool thm_wave_filling_is_zero(const uint8_t *row)
{
    thm_trits last = thm_trits_load(row + THM_WAVE_ROW_BYTES - sizeof last);
    return ((last.l | last.h) & THM_WAVE_FILLING) == 0;
}

#endif
