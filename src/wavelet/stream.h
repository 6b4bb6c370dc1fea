/* A message in progress. */
#ifndef THM_WAVE_STREAM_H
#define THM_WAVE_STREAM_H

#include "keccak/sha3.h"
#include "wavelet/parameters.h"

/* What a thimble_wavelet_stream holds. Once the message is hashed, its sponge is lent out. */
typedef struct THM_MAY_ALIAS {
    thm_sponge sponge;
    uint32_t open;
    uint8_t salt[THM_WAVE_SALT_BYTES];
} thm_wave_stream;

/* Each closes the stream if it fails. */
thimble_status thm_wave_stream_start(thimble_wavelet_stream *stream, const uint8_t *salt);
thimble_status thm_wave_stream_update(thimble_wavelet_stream *stream, const uint8_t *piece,
                                      size_t len);

/* THIMBLE_OK if the stream is open. */
thimble_status thm_wave_stream_check(const thimble_wavelet_stream *stream);

/* Wipe it, if it is there, and pass the status on. */
thimble_status thm_wave_stream_close(thimble_wavelet_stream *stream, thimble_status status);

#endif
