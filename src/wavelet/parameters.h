/* Supertubos (spec 1), and all that follows from it. Another set changes this file and the sizes in
 * the public header, which assertions hold to it. "spec" here is docs/wavelet-specification.md. */
#ifndef THM_WAVE_PARAMETERS_H
#define THM_WAVE_PARAMETERS_H

#include "base/backend.h"
#include "base/compiler.h"
#include "thimble/wavelet.h"

enum {
    THM_WAVE_N = 8492,
    THM_WAVE_KU = 3558,
    THM_WAVE_KV = 2047,
    THM_WAVE_W = 7980,
    THM_WAVE_GAP = 81,
    THM_WAVE_DIRECT_TRITS = 161, /* of a hash: those that are digits of g */

    THM_WAVE_M = THM_WAVE_N / 2,
    THM_WAVE_K = THM_WAVE_KU + THM_WAVE_KV,
    THM_WAVE_R = THM_WAVE_N - THM_WAVE_K,
    THM_WAVE_HU_ROWS = THM_WAVE_M - THM_WAVE_KU,
    THM_WAVE_HV_ROWS = THM_WAVE_M - THM_WAVE_KV,
    THM_WAVE_ZEROS = THM_WAVE_N - THM_WAVE_W,

    THM_WAVE_SALT_BYTES = THIMBLE_WAVELET_SALT_BYTES,
    THM_WAVE_G_BYTES = 64,
    THM_WAVE_ROW_WORDS = (THM_WAVE_R + 31) / 32,
    THM_WAVE_ROW_BYTES = 8 * THM_WAVE_ROW_WORDS
};

/* The bits of a row's last word that hold no trit. */
#define THM_WAVE_FILLING (UINT32_MAX << THM_WAVE_R % 32)

_Static_assert(THM_WAVE_R % 32 != 0, "a row has filling");
_Static_assert(THIMBLE_WAVELET_ROW_BYTES == THM_WAVE_ROW_BYTES, "a row");
_Static_assert(THIMBLE_WAVELET_BITSLICED_KEY_BYTES == (int32_t)THM_WAVE_K * THM_WAVE_ROW_BYTES,
               "k rows");
_Static_assert(THIMBLE_WAVELET_PUBLIC_KEY_BYTES == ((int32_t)THM_WAVE_K * THM_WAVE_R + 4) / 5,
               "compact");
_Static_assert(THIMBLE_WAVELET_MAX_SIGNATURE_BYTES == THM_WAVE_SALT_BYTES + (THM_WAVE_N + 4) / 5,
               "classic");

#endif
