/* Wavelet: code-based signatures of about 940 bytes, with a public key of over 3 MB.
 *
 * EXPERIMENTAL. DO NOT PROTECT ANYTHING OF VALUE WITH IT ALONE.
 * - Its parameters (Supertubos) were superseded by their designers after a new analysis.
 * - We claim no NIST level for them.
 * - The signer is not constant-time, and its sampler has had no outside review.
 *
 * These rules hold for every call. Inputs are only read, and must not change during the call.
 * Buffers may have any alignment, and must not overlap. A message may be NULL if its length is 0;
 * no other pointer may. The library has no state and no random source.
 */
#ifndef THIMBLE_WAVELET_H
#define THIMBLE_WAVELET_H

#include <stddef.h>
#include <stdint.h>

#include "stack.h"
#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

#define THIMBLE_WAVELET_SALT_BYTES 32
#define THIMBLE_WAVELET_DIGEST_BYTES 32
#define THIMBLE_WAVELET_MAX_SIGNATURE_BYTES 1731
#define THIMBLE_WAVELET_MAX_3TMR_BYTES 1160

/* The public key as it travels, and the bitsliced form of it that a verifier reads. */
#define THIMBLE_WAVELET_PUBLIC_KEY_BYTES 3236327
#define THIMBLE_WAVELET_BITSLICED_KEY_BYTES 4080440
#define THIMBLE_WAVELET_ROW_BYTES 728

/* Signer and verifier agree on one beforehand: a signature does not say which it is in. */
typedef int thimble_wavelet_encoding;

enum {
    THIMBLE_WAVELET_3TMR = 0,    /* 939 bytes on average */
    THIMBLE_WAVELET_2TMR = 1,    /* 981 on average, and at most 1,212 */
    THIMBLE_WAVELET_COMPACT = 2, /* 1,153 */
    THIMBLE_WAVELET_CLASSIC = 3  /* 1,731: a signature of classic Wave */
};

/* ---- Verification ----
 *
 * THIMBLE_OK if the signature is valid, and THIMBLE_ERROR_SIGNATURE if it is not. The key is
 * trusted, but flash that is erased to 0xff gives THIMBLE_ERROR_KEY. */

/* With the bitsliced key in place: in RAM, or in flash that is mapped. */
THIMBLE_API thimble_status thimble_wavelet_verify(const uint8_t *sig, size_t sig_len,
                                                  thimble_wavelet_encoding encoding,
                                                  const uint8_t *msg, size_t msg_len,
                                                  const uint8_t *bitsliced_key);

/* A message in progress. Its contents are private and differ between builds, so it may be copied
 * but not stored. A final call ends it, whatever the status, and so does a failed init or update.
 */
typedef struct {
    uint64_t opaque[32];
} thimble_wavelet_stream;

/* Start a message. Only the salt is read: the first 32 bytes of the signature. */
THIMBLE_API thimble_status thimble_wavelet_verify_init(thimble_wavelet_stream *stream,
                                                       const uint8_t *sig, size_t sig_len);

/* Append a piece of any length. */
THIMBLE_API thimble_status thimble_wavelet_update(thimble_wavelet_stream *stream,
                                                  const uint8_t *piece, size_t piece_len);

/* End the message and verify it, with the key in place. */
THIMBLE_API thimble_status thimble_wavelet_verify_final(thimble_wavelet_stream *stream,
                                                        const uint8_t *sig, size_t sig_len,
                                                        thimble_wavelet_encoding encoding,
                                                        const uint8_t *bitsliced_key);

/* How to get at a bitsliced key that is not mapped. Each read is of whole rows, and starts at or
 * after the end of the one before. */
typedef struct {
    /* Copy len bytes, from that offset in the key. Anything but 0 ends verification with
     * THIMBLE_ERROR_READ, which says nothing about the signature. */
    int (*read)(void *context, uint32_t offset, uint8_t *out, size_t len);
    void *context;
    /* Room for one row or more. Adjacent rows come in one read, up to 32, as far as there is room.
     */
    uint8_t *buffer;
    size_t buffer_len;
} thimble_wavelet_reader;

/* The same, reading only the rows that are needed: about 55% of the key. */
THIMBLE_API thimble_status thimble_wavelet_verify_read_final(thimble_wavelet_stream *stream,
                                                             const uint8_t *sig, size_t sig_len,
                                                             thimble_wavelet_encoding encoding,
                                                             const thimble_wavelet_reader *reader);

/* The same, for a key from a source that is not trusted. All of it is read, once and without a
 * gap. Unless its SHA3-256 is `digest`, the status is THIMBLE_ERROR_KEY. */
THIMBLE_API thimble_status thimble_wavelet_verify_digest_final(
    thimble_wavelet_stream *stream, const uint8_t *sig, size_t sig_len,
    thimble_wavelet_encoding encoding, const thimble_wavelet_reader *reader,
    const uint8_t digest[THIMBLE_WAVELET_DIGEST_BYTES]);

/* For storing a bitsliced key: THIMBLE_ERROR_KEY if one of these whole rows is malformed or blank.
 */
THIMBLE_API thimble_status thimble_wavelet_check_rows(const uint8_t *rows, size_t len);

/* ---- Keys and signing: on a host only ----
 *
 * These are left out of a build with -ffreestanding. On any failure the outputs are zeroed. A
 * workspace holds secrets during the call, and is all zero after it. */

#define THIMBLE_WAVELET_SEED_BYTES 32
#define THIMBLE_WAVELET_SECRET_KEY_BYTES 17048
#define THIMBLE_WAVELET_SIGNER_BYTES 3700000
#define THIMBLE_WAVELET_KEYGEN_WORK_BYTES 9400000
#define THIMBLE_WAVELET_SIGN_WORK_BYTES 2500000

/* Derive a key pair from a seed of fresh randomness. The secret key starts with that seed. */
THIMBLE_API thimble_status thimble_wavelet_keygen(uint8_t *bitsliced_key,
                                                  uint8_t sk[THIMBLE_WAVELET_SECRET_KEY_BYTES],
                                                  const uint8_t seed[THIMBLE_WAVELET_SEED_BYTES],
                                                  void *work, size_t work_len);

/* Between the two forms of a public key. THIMBLE_ERROR_KEY if the one given is malformed. */
THIMBLE_API thimble_status thimble_wavelet_export_key(uint8_t *pk, const uint8_t *bitsliced_key);
THIMBLE_API thimble_status thimble_wavelet_import_key(uint8_t *bitsliced_key, const uint8_t *pk);

/* Expand a secret key into a signer; THIMBLE_ERROR_KEY if it is damaged. A signer is as secret as
 * the key. It may be shared by threads, but not moved or stored. Unloading wipes it. */
THIMBLE_API thimble_status thimble_wavelet_load(void *signer, size_t signer_len,
                                                const uint8_t sk[THIMBLE_WAVELET_SECRET_KEY_BYTES]);
THIMBLE_API thimble_status thimble_wavelet_unload(void *signer, size_t signer_len);

/* Sign a message. The salt must be fresh randomness at every call. */
THIMBLE_API thimble_status thimble_wavelet_sign(uint8_t sig[THIMBLE_WAVELET_MAX_SIGNATURE_BYTES],
                                                size_t *sig_len, thimble_wavelet_encoding encoding,
                                                const uint8_t *msg, size_t msg_len,
                                                const uint8_t salt[THIMBLE_WAVELET_SALT_BYTES],
                                                const void *signer, void *work, size_t work_len);

/* The same in pieces, with thimble_wavelet_update between the two. */
THIMBLE_API thimble_status thimble_wavelet_sign_init(
    thimble_wavelet_stream *stream, const uint8_t salt[THIMBLE_WAVELET_SALT_BYTES]);
THIMBLE_API thimble_status
thimble_wavelet_sign_final(uint8_t sig[THIMBLE_WAVELET_MAX_SIGNATURE_BYTES], size_t *sig_len,
                           thimble_wavelet_encoding encoding, thimble_wavelet_stream *stream,
                           const void *signer, void *work, size_t work_len);

#ifdef __cplusplus
}
#endif

#endif
