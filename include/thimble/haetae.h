/* HAETAE 1.2.0 signatures, at levels 2, 3 and 5.
 *
 * These rules hold for every call.
 *
 * - OUTPUT BUFFERS ARE SCRATCH, AND HOLD SECRETS, UNTIL THE CALL RETURNS. That is how key
 *   generation and signing do with so little stack. Their outputs must be ordinary private RAM: not
 *   flash, not a buffer that DMA is sending, not memory that less trusted code can read.
 * - On any failure the outputs are zeroed. The exception is a signature buffer that overlaps the
 *   secret key: the call is refused, and nothing is written.
 * - Inputs are only read, so keys may lie in flash. Byte buffers may have any alignment.
 * - A message or context may be NULL if its length is 0. No other pointer may be NULL.
 * - The library has no state and no random source. Calls on separate outputs and streams may run
 *   at the same time.
 */
#ifndef THIMBLE_HAETAE_H
#define THIMBLE_HAETAE_H

#include <stddef.h>
#include <stdint.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

#define THIMBLE_HAETAE_SEED_BYTES 32
#define THIMBLE_HAETAE_RND_BYTES 32
#define THIMBLE_HAETAE_MU_BYTES 64
#define THIMBLE_HAETAE_MAX_CONTEXT_BYTES 255

#define THIMBLE_HAETAE2_PUBLIC_KEY_BYTES 992
#define THIMBLE_HAETAE2_SECRET_KEY_BYTES 1408
#define THIMBLE_HAETAE2_SIGNATURE_BYTES 1474

#define THIMBLE_HAETAE3_PUBLIC_KEY_BYTES 1472
#define THIMBLE_HAETAE3_SECRET_KEY_BYTES 2112
#define THIMBLE_HAETAE3_SIGNATURE_BYTES 2349

#define THIMBLE_HAETAE5_PUBLIC_KEY_BYTES 2080
#define THIMBLE_HAETAE5_SECRET_KEY_BYTES 2752
#define THIMBLE_HAETAE5_SIGNATURE_BYTES 2948

/* ---- Keys ---- */

/* Derive a key pair from a seed of fresh randomness. The seed is as secret as the key, and always
 * gives the same pair. pk and sk must not overlap. */
THIMBLE_API thimble_status thimble_haetae2_keygen(uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES],
                                                  uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                                  const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_keygen(uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES],
                                                  uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                                  const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_keygen(uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES],
                                                  uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                                  const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES]);

/* Copy out the public key. It is the start of the secret key, so sk may also be passed as a pk. */
THIMBLE_API thimble_status
thimble_haetae2_public_key(uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES],
                           const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_public_key(uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES],
                           const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_public_key(uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES],
                           const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* Test the secret against the public key inside it: THIMBLE_ERROR_KEY unless key generation could
 * have made the pair. Signing does not test this, and with one flipped bit it still signs,
 * invalidly. The last 32 bytes of a key can hold any value, so a change there goes unseen. */
THIMBLE_API thimble_status
thimble_haetae2_check_key(const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_check_key(const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_check_key(const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* ---- Whole messages ---- */

/* Sign a message. A signature verifies only under the same context, of up to 255 bytes.
 * rnd should be fresh randomness. A fixed value is allowed, and makes signing deterministic, which
 * is easier to attack with faults or power analysis.
 * A blank or malformed key gets THIMBLE_ERROR_KEY: the call always returns. */
THIMBLE_API thimble_status thimble_haetae2_sign(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                                const uint8_t *msg, size_t msg_len,
                                                const uint8_t *ctx, size_t ctx_len,
                                                const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                                const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_sign(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                                const uint8_t *msg, size_t msg_len,
                                                const uint8_t *ctx, size_t ctx_len,
                                                const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                                const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_sign(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                                const uint8_t *msg, size_t msg_len,
                                                const uint8_t *ctx, size_t ctx_len,
                                                const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                                const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* THIMBLE_OK if the signature is valid. */
THIMBLE_API thimble_status thimble_haetae2_verify(
    const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
    size_t ctx_len, const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_verify(
    const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
    size_t ctx_len, const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_verify(
    const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
    size_t ctx_len, const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

/* ---- Messages in pieces: one init, any number of updates, one final ---- */

/* A message in progress. It holds no key material. Its contents are private and differ between
 * builds, so it may be copied but not stored. A final call ends it, whatever the status, and so
 * does a failed init or update: a lost piece cannot go unnoticed. */
typedef struct {
    uint64_t opaque[32];
} thimble_haetae_stream;

/* Start a message that is to be signed. */
THIMBLE_API thimble_status
thimble_haetae2_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                          const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                          const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                          const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* Start a message that is to be verified, or whose mu is wanted. */
THIMBLE_API thimble_status
thimble_haetae2_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

/* Append a piece of any length, at any level. */
THIMBLE_API thimble_status thimble_haetae_update(thimble_haetae_stream *stream,
                                                 const uint8_t *piece, size_t piece_len);

/* End the message and sign it, with the key that init was given. */
THIMBLE_API thimble_status thimble_haetae2_sign_final(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_sign_final(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_sign_final(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* End the message and verify it, with the key that init was given. */
THIMBLE_API thimble_status
thimble_haetae2_verify_final(thimble_haetae_stream *stream, const uint8_t *sig, size_t sig_len,
                             const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_verify_final(thimble_haetae_stream *stream, const uint8_t *sig, size_t sig_len,
                             const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_verify_final(thimble_haetae_stream *stream, const uint8_t *sig, size_t sig_len,
                             const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

/* ---- External mu: hash in one place, and sign or verify in another ---- */

/* Compute mu, the digest of public key, context and message. It needs no secret. */
THIMBLE_API thimble_status thimble_haetae2_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t *msg, size_t msg_len,
                                              const uint8_t *ctx, size_t ctx_len,
                                              const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t *msg, size_t msg_len,
                                              const uint8_t *ctx, size_t ctx_len,
                                              const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t *msg, size_t msg_len,
                                              const uint8_t *ctx, size_t ctx_len,
                                              const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

/* End a streamed message, at any level, and give its mu. */
THIMBLE_API thimble_status thimble_haetae_mu_final(uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                                   thimble_haetae_stream *stream);

/* Sign the message behind mu. Whoever chooses mu chooses message and context, unseen. */
THIMBLE_API thimble_status thimble_haetae2_sign_mu(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_sign_mu(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_sign_mu(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* Verify the message behind mu, which must have been computed with this key by trusted code. */
THIMBLE_API thimble_status thimble_haetae2_verify_mu(
    const uint8_t *sig, size_t sig_len, const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_verify_mu(
    const uint8_t *sig, size_t sig_len, const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_verify_mu(
    const uint8_t *sig, size_t sig_len, const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
