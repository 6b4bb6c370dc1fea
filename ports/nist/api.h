/* The NIST API for one level, in PQClean's and pqm4's form, where a length is a size_t. Compile
 * api.c, and its users, with THIMBLE_NIST_LEVEL as 2, 3 or 5. Each call returns 0 for success and
 * -1 for any failure, also one of randombytes. */
#ifndef THIMBLE_NIST_API_H
#define THIMBLE_NIST_API_H

#include <stddef.h>
#include <stdint.h>

#include "thimble/haetae.h"

#ifdef __cplusplus
extern "C" {
#endif

#define THIMBLE_NIST_PASTE(a, b, c) a##b##c
#define THIMBLE_NIST_NAME(a, level, c) THIMBLE_NIST_PASTE(a, level, c)
#define THIMBLE_NIST_QUOTE(text) #text
#define THIMBLE_NIST_TEXT(level) THIMBLE_NIST_QUOTE(level)

#define CRYPTO_ALGNAME "HAETAE" THIMBLE_NIST_TEXT(THIMBLE_NIST_LEVEL)
#define CRYPTO_PUBLICKEYBYTES \
    THIMBLE_NIST_NAME(THIMBLE_HAETAE, THIMBLE_NIST_LEVEL, _PUBLIC_KEY_BYTES)
#define CRYPTO_SECRETKEYBYTES \
    THIMBLE_NIST_NAME(THIMBLE_HAETAE, THIMBLE_NIST_LEVEL, _SECRET_KEY_BYTES)
#define CRYPTO_BYTES THIMBLE_NIST_NAME(THIMBLE_HAETAE, THIMBLE_NIST_LEVEL, _SIGNATURE_BYTES)

/* Yours to supply. It returns 0 for success. */
int randombytes(uint8_t *out, size_t len);

int crypto_sign_keypair(uint8_t *pk, uint8_t *sk);

int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk);
int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk);

/* Those have an empty context, and these the one that is given. */
int crypto_sign_signature_ctx(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                              const uint8_t *ctx, size_t ctxlen, const uint8_t *sk);
int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk);

/* sm is the signature and then the message. m and sm may overlap. */
int crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen, const uint8_t *sk);
int crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen, const uint8_t *pk);

#ifdef __cplusplus
}
#endif

#endif
