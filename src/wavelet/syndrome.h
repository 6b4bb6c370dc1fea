/* Verification from h onward: spec 5, steps 2 and 3, and classic Wave. */
#ifndef THM_WAVE_SYNDROME_H
#define THM_WAVE_SYNDROME_H

#include "keccak/shake.h"
#include "wavelet/decode.h"

typedef struct {
    thm_trits u[THM_WAVE_ROW_WORDS];
    thm_wave_decoder decoder;
    unsigned weight;    /* of what has been decoded */
    unsigned rows_left; /* whose factors have not */
    bool classic;
} thm_wave_sum;

/* `word` is a signature without its salt. in: sum->u is h */
void thm_wave_sum_start(thm_wave_sum *sum, const uint8_t *word, size_t len,
                        thimble_wavelet_encoding encoding);

/* Add the key's rows, in one of two ways. With a sponge, every row is read and absorbed. */
thimble_status thm_wave_sum_in_place(thm_wave_sum *sum, const uint8_t *key);
thimble_status thm_wave_sum_by_reads(thm_wave_sum *sum, const thimble_wavelet_reader *reader,
                                     thm_sponge *sponge);

thimble_status thm_wave_sum_verdict(const thm_wave_sum *sum);

#endif
