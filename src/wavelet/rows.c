/* Adding several rows in one pass over u would save a few cycles a word. But serial flash is far
 * slower than this loop and is at its best when read straight through, so rows go one at a time. */
#include "wavelet/rows.h"

static THM_INLINE void add_row(thm_trits *u, const uint8_t *row, bool negated, bool as_words)
{
    THM_UNROLL(7)
    for (size_t i = 0; i < THM_WAVE_ROW_WORDS; i++) {
        const void *at = row + sizeof *u * i;
        thm_trits y = as_words ? *(const thm_trits *)at : thm_trits_load(at);
        u[i] = negated ? thm_trits_subtract(u[i], y) : thm_trits_add(u[i], y);
    }
}

static THM_INLINE void add_either_sign(thm_trits *u, const uint8_t *row, bool negated,
                                       bool as_words)
{
    if (negated)
        add_row(u, row, true, as_words);
    else
        add_row(u, row, false, as_words);
}

bool thm_wave_add_rows_portable(thm_trits u[THM_WAVE_ROW_WORDS], const uint8_t *rows,
                                thm_trits factors)
{
    /* A core that cannot load a word from any address is much faster with an aligned key. */
    bool as_words = !THM_ANY_ALIGNMENT && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ &&
                    thm_gap_to_align(rows, sizeof(uint32_t)) == 0;
    for (; factors.l != 0; factors = thm_trits_after(factors, 1), rows += THM_WAVE_ROW_BYTES) {
        if (!(factors.l & 1))
            continue;
        if (as_words)
            add_either_sign(u, rows, factors.h & 1, true);
        else
            add_either_sign(u, rows, factors.h & 1, false);
        if (!thm_wave_filling_is_zero(rows))
            return false;
    }
    return true;
}
