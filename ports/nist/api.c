#include "api.h"

#include <string.h>

#define HAETAE(name) THIMBLE_NIST_NAME(thimble_haetae, THIMBLE_NIST_LEVEL, _##name)

static void forget(volatile uint8_t *secret, size_t len)
{
    while (len-- > 0)
        secret[len] = 0;
}

/* Without randomness the library is given NULL, so that it fails and zeroes its outputs. */
int crypto_sign_keypair(uint8_t *pk, uint8_t *sk)
{
    uint8_t seed[THIMBLE_HAETAE_SEED_BYTES];
    thimble_status status =
        HAETAE(keygen)(pk, sk, randombytes(seed, sizeof seed) == 0 ? seed : NULL);
    forget(seed, sizeof seed);
    return status == THIMBLE_OK ? 0 : -1;
}

int crypto_sign_signature_ctx(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                              const uint8_t *ctx, size_t ctxlen, const uint8_t *sk)
{
    uint8_t rnd[THIMBLE_HAETAE_RND_BYTES];
    thimble_status status =
        HAETAE(sign)(sig, m, mlen, ctx, ctxlen, randombytes(rnd, sizeof rnd) == 0 ? rnd : NULL, sk);
    forget(rnd, sizeof rnd);
    *siglen = status == THIMBLE_OK ? CRYPTO_BYTES : 0;
    return status == THIMBLE_OK ? 0 : -1;
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk)
{
    return HAETAE(verify)(sig, siglen, m, mlen, ctx, ctxlen, pk) == THIMBLE_OK ? 0 : -1;
}

int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk)
{
    return crypto_sign_signature_ctx(sig, siglen, m, mlen, NULL, 0, sk);
}

int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk)
{
    return crypto_sign_verify_ctx(sig, siglen, m, mlen, NULL, 0, pk);
}

int crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen, const uint8_t *sk)
{
    if (mlen != 0)
        memmove(sm + CRYPTO_BYTES, m, mlen);
    if (crypto_sign_signature(sm, smlen, sm + CRYPTO_BYTES, mlen, sk) != 0)
        return -1;
    *smlen += mlen;
    return 0;
}

int crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen, const uint8_t *pk)
{
    *mlen = 0;
    if (smlen < CRYPTO_BYTES ||
        crypto_sign_verify(sm, CRYPTO_BYTES, sm + CRYPTO_BYTES, smlen - CRYPTO_BYTES, pk) != 0)
        return -1;
    *mlen = smlen - CRYPTO_BYTES;
    if (*mlen != 0)
        memmove(m, sm + CRYPTO_BYTES, *mlen);
    return 0;
}
