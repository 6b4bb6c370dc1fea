/* HAETAE 1.2.0 signatures, at levels 2, 3 and 5.
 *
 * These rules hold for every call.
 *
 * - OUTPUT BUFFERS ARE SCRATCH, AND HOLD SECRETS, UNTIL THE CALL RETURNS. That is how key
 *   generation and signing do with so little stack. Their outputs must be ordinary private RAM: not
 *   flash, not a buffer that DMA is sending, not memory that less trusted code can read.
 * - On any failure the outputs are zeroed. The exception is an output that overlaps a key or a
 *   pool which the call reads: the call is refused, and nothing is written. A stream must overlap
 *   nothing, and that is not checked.
 * - Inputs are only read, so keys may lie in flash. They are read more than once, and MUST NOT
 *   CHANGE during a call: copy a signature out of memory that an attacker can write.
 * - Byte buffers may have any alignment.
 * - A message, context, workspace or signature may be NULL if its length is 0. No other pointer
 *   may be NULL.
 * - The library has no state and no random source. Calls on separate outputs and streams may run
 *   at the same time.
 */
#ifndef THIMBLE_HAETAE_H
#define THIMBLE_HAETAE_H

#include <stddef.h>
#include <stdint.h>

#include "stack.h"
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

/* Copy out the public key. It is the start of the secret key, so sk may also be passed as a pk,
 * even here. */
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

/* THIMBLE_OK if the signature is valid. Any bytes are a pk, and anyone can sign for a blank one:
 * make sure that yours was provisioned. */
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

/* ---- Faster signing, with a workspace ---- */

/* The most workspace that is of use. */
#define THIMBLE_HAETAE2_WORK_BYTES 16580
#define THIMBLE_HAETAE3_WORK_BYTES 27940
#define THIMBLE_HAETAE5_WORK_BYTES 37220

/* As sign, sign_final and sign_mu, with the same signature. The workspace may have any length and
 * alignment, and may be NULL if its length is 0. Each 2,080 bytes save drawing one polynomial
 * again, and what is left over keeps part of the matrix. It holds secrets during the call, and is
 * all zero after it. It must not overlap sig, sk or mu. */
THIMBLE_API thimble_status thimble_haetae2_sign_fast(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES], void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae3_sign_fast(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES], void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae5_sign_fast(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES], void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae2_sign_fast_final(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
    void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae3_sign_fast_final(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
    void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae5_sign_fast_final(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], thimble_haetae_stream *stream,
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
    void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae2_sign_fast_mu(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
    void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae3_sign_fast_mu(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
    void *work, size_t work_len);
THIMBLE_API thimble_status thimble_haetae5_sign_fast_mu(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES], const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
    void *work, size_t work_len);

/* ---- Faster verification, with a prepared key ---- */

#define THIMBLE_HAETAE2_PREPARED_BYTES 4344
#define THIMBLE_HAETAE3_PREPARED_BYTES 9464
#define THIMBLE_HAETAE5_PREPARED_BYTES 14584

/* Expand a public key. The result is the same on every target and may be stored, so a host can make
 * it and a device can read it in flash, at any alignment. Whoever can change it can forge: protect
 * it as you would the public key. */
THIMBLE_API thimble_status
thimble_haetae2_prepare(void *prepared, const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae3_prepare(void *prepared, const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES]);
THIMBLE_API thimble_status
thimble_haetae5_prepare(void *prepared, const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES]);

/* As verify, verify_init and verify_final. A prepared key of another version or level, or one whose
 * end was never written, gets THIMBLE_ERROR_KEY. */
THIMBLE_API thimble_status thimble_haetae2_verify_prepared(const uint8_t *sig, size_t sig_len,
                                                           const uint8_t *msg, size_t msg_len,
                                                           const uint8_t *ctx, size_t ctx_len,
                                                           const void *prepared);
THIMBLE_API thimble_status thimble_haetae3_verify_prepared(const uint8_t *sig, size_t sig_len,
                                                           const uint8_t *msg, size_t msg_len,
                                                           const uint8_t *ctx, size_t ctx_len,
                                                           const void *prepared);
THIMBLE_API thimble_status thimble_haetae5_verify_prepared(const uint8_t *sig, size_t sig_len,
                                                           const uint8_t *msg, size_t msg_len,
                                                           const uint8_t *ctx, size_t ctx_len,
                                                           const void *prepared);
THIMBLE_API thimble_status thimble_haetae2_verify_prepared_init(thimble_haetae_stream *stream,
                                                                const uint8_t *ctx, size_t ctx_len,
                                                                const void *prepared);
THIMBLE_API thimble_status thimble_haetae3_verify_prepared_init(thimble_haetae_stream *stream,
                                                                const uint8_t *ctx, size_t ctx_len,
                                                                const void *prepared);
THIMBLE_API thimble_status thimble_haetae5_verify_prepared_init(thimble_haetae_stream *stream,
                                                                const uint8_t *ctx, size_t ctx_len,
                                                                const void *prepared);
THIMBLE_API thimble_status thimble_haetae2_verify_prepared_final(thimble_haetae_stream *stream,
                                                                 const uint8_t *sig, size_t sig_len,
                                                                 const void *prepared);
THIMBLE_API thimble_status thimble_haetae3_verify_prepared_final(thimble_haetae_stream *stream,
                                                                 const uint8_t *sig, size_t sig_len,
                                                                 const void *prepared);
THIMBLE_API thimble_status thimble_haetae5_verify_prepared_final(thimble_haetae_stream *stream,
                                                                 const uint8_t *sig, size_t sig_len,
                                                                 const void *prepared);

/* ---- Offline and online signing ----
 *
 * While idle, a device fills a pool with attempts for one key. Once the message comes, signing uses
 * them up, five or six on average. On a Cortex-M4 that takes under a tenth of the time of sign. The
 * signatures pass any HAETAE verifier. BREAKING ANY OF THESE RULES GIVES THE KEY AWAY:
 *
 * - Unlike in sign, rnd MUST NEVER REPEAT, not even across resets.
 * - A pool is as secret as the key. NEVER COPY, STORE OR RESTORE IT: not to flash, not by
 *   hibernation, a snapshot or fork(). After a reset, start again with pool_init.
 * - Only one call at a time may use a pool.
 *
 * The library keeps the other two: every attempt has a seed of its own, and an attempt is wiped
 * once a challenge has been computed from it, accepted or not. */

/* Room for n attempts, at any alignment. Pass the same address and length to every call. */
#define THIMBLE_HAETAE2_POOL_BYTES(n) (48 + 2804 * (size_t)(n))
#define THIMBLE_HAETAE3_POOL_BYTES(n) (48 + 3444 * (size_t)(n))
#define THIMBLE_HAETAE5_POOL_BYTES(n) (48 + 4040 * (size_t)(n))

/* Zero the memory, and make it an empty pool for this key. It must have room for one attempt. That
 * also disposes of an old pool. With another key, or without this call, the calls below give
 * THIMBLE_ERROR_KEY and leave it alone. */
THIMBLE_API thimble_status thimble_haetae2_pool_init(
    void *pool, size_t pool_len, const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_pool_init(
    void *pool, size_t pool_len, const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_pool_init(
    void *pool, size_t pool_len, const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* Add so many attempts, or as many as fit. rnd must be fresh randomness at every call. */
THIMBLE_API thimble_status thimble_haetae2_pool_fill(
    void *pool, size_t pool_len, size_t attempts, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae3_pool_fill(
    void *pool, size_t pool_len, size_t attempts, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_haetae5_pool_fill(
    void *pool, size_t pool_len, size_t attempts, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES]);

/* How many attempts are left: 0 if this is not a pool of that level. */
THIMBLE_API size_t thimble_haetae2_pool_count(const void *pool, size_t pool_len);
THIMBLE_API size_t thimble_haetae3_pool_count(const void *pool, size_t pool_len);
THIMBLE_API size_t thimble_haetae5_pool_count(const void *pool, size_t pool_len);

/* Sign with attempts from the pool. If they run out, the status is THIMBLE_ERROR_POOL_EMPTY: fill
 * it and call again, or call sign. For a streamed message, keep its mu from
 * thimble_haetae_mu_final. */
THIMBLE_API thimble_status thimble_haetae2_sign_online(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
    void *pool, size_t pool_len);
THIMBLE_API thimble_status thimble_haetae3_sign_online(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
    void *pool, size_t pool_len);
THIMBLE_API thimble_status thimble_haetae5_sign_online(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], const uint8_t *msg, size_t msg_len,
    const uint8_t *ctx, size_t ctx_len, const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
    void *pool, size_t pool_len);
THIMBLE_API thimble_status thimble_haetae2_sign_online_mu(
    uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES], void *pool, size_t pool_len);
THIMBLE_API thimble_status thimble_haetae3_sign_online_mu(
    uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES], void *pool, size_t pool_len);
THIMBLE_API thimble_status thimble_haetae5_sign_online_mu(
    uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES], const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES], void *pool, size_t pool_len);

#ifdef __cplusplus
}
#endif

#endif
