/* From a message to mu (spec 4), at once or as a stream. These check their own arguments. `key` is
 * a public key, or a secret key, which starts with one. */
#ifndef THM_MESSAGE_H
#define THM_MESSAGE_H

#include "haetae/params.h"
#include "thimble/haetae.h"

thimble_status thm_message_hash(const thm_params *p, uint8_t *mu, const uint8_t *msg,
                                size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                const uint8_t *key);

thimble_status thm_stream_start(const thm_params *p, thimble_haetae_stream *opaque,
                                const uint8_t *ctx, size_t ctx_len, const uint8_t *key);

/* The same, from a prepared key. */
thimble_status thm_stream_resume(const thm_params *p, thimble_haetae_stream *opaque,
                                 const uint8_t *ctx, size_t ctx_len, const uint8_t *prepared);

thimble_status thm_stream_update(thimble_haetae_stream *opaque, const uint8_t *piece, size_t len);

/* End a stream of any level and key. */
thimble_status thm_stream_digest(uint8_t *mu, thimble_haetae_stream *opaque);

/* End a stream, which must have been started with this level, and a key with this seedA. */
thimble_status thm_stream_end(const thm_params *p, uint8_t *mu, thimble_haetae_stream *opaque,
                              const uint8_t *key);

#endif
