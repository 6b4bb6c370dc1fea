/* The tables of spec 6. */
#ifndef THM_WAVE_CODES_H
#define THM_WAVE_CODES_H

#include "wavelet/trits.h"

enum { THM_BYTE_TRITS = 5, THM_BYTE_VALUES = 243, THM_CODE_BITS = 10 };

/* The five digits of a byte: l, and h in the byte above it. */
extern const THM_FLASH uint16_t thm_wave_digits[THM_BYTE_VALUES];

/* Five bits, read as digits. A byte is this of its l bits, plus this of its h bits. */
extern const THM_FLASH uint8_t thm_wave_bits_in_base_3[32];

/* in: byte < 243 */
static THM_INLINE thm_trits thm_trits_of_byte(unsigned byte)
{
    return (thm_trits){thm_wave_digits[byte] & 0xffu, thm_wave_digits[byte] >> 8};
}

/* Padded to ten bits, a code is matched by all numbers from the `end` before it to below its own.
 */
typedef struct {
    uint16_t end;
    uint8_t bits;
    uint8_t group; /* l, and h in the nibble above it */
} thm_wave_code;

extern const THM_FLASH thm_wave_code thm_wave_2tmr[9], thm_wave_3tmr[27];

static THM_INLINE unsigned thm_wave_group_trits(thimble_wavelet_encoding encoding)
{
    return encoding == THIMBLE_WAVELET_3TMR   ? 3
           : encoding == THIMBLE_WAVELET_2TMR ? 2
                                              : THM_BYTE_TRITS;
}

static THM_INLINE bool thm_wave_is_encoding(thimble_wavelet_encoding encoding)
{
    return encoding >= THIMBLE_WAVELET_3TMR && encoding <= THIMBLE_WAVELET_CLASSIC;
}

#endif
