/* The public calls that sign: argument checks, and a wrapper for each level. */
#include "base/bytes.h"
#include "base/wipe.h"
#include "haetae/message.h"
#include "haetae/sign.h"

/* `status` says how computing mu went. */
static THM_INLINE thimble_status finish(const thm_params *p, thimble_status status, uint8_t *sig,
                                        const uint8_t *mu, const uint8_t *rnd, const uint8_t *sk)
{
    if (sig && sk && thm_overlap(sig, p->sig_bytes, sk, p->sk_bytes))
        return THIMBLE_ERROR_ARGUMENT; /* zeroing this output would destroy the key */
    if (!sig || !mu || !rnd || !sk)
        status = THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK) {
        status = thm_sign(p, sig, mu, rnd, sk) ? THIMBLE_OK : THIMBLE_ERROR_KEY;
        thm_wipe_signing_stack();
    }
    if (status != THIMBLE_OK)
        thm_wipe_output(sig, p->sig_bytes);
    return status;
}

static THM_INLINE thimble_status sign(const thm_params *p, uint8_t *sig, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                      const uint8_t *rnd, const uint8_t *sk)
{
    uint8_t mu[THM_MU_BYTES];
    return finish(p, thm_message_hash(p, mu, msg, msg_len, ctx, ctx_len, sk), sig, mu, rnd, sk);
}

static thimble_status sign_final(const thm_params *p, uint8_t *sig, thimble_haetae_stream *stream,
                                 const uint8_t *rnd, const uint8_t *sk)
{
    uint8_t mu[THM_MU_BYTES];
    return finish(p, thm_stream_end(p, mu, stream, sk), sig, mu, rnd, sk);
}

static thimble_status sign_mu(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                              const uint8_t *rnd, const uint8_t *sk)
{
    return finish(p, THIMBLE_OK, sig, mu, rnd, sk);
}

thimble_status thimble_haetae2_sign(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae2, sig, msg, msg_len, ctx, ctx_len, rnd, sk);
}

thimble_status thimble_haetae3_sign(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae3, sig, msg, msg_len, ctx, ctx_len, rnd, sk);
}

thimble_status thimble_haetae5_sign(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae5, sig, msg, msg_len, ctx, ctx_len, rnd, sk);
}

thimble_status thimble_haetae2_sign_final(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae2, sig, stream, rnd, sk);
}

thimble_status thimble_haetae3_sign_final(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae3, sig, stream, rnd, sk);
}

thimble_status thimble_haetae5_sign_final(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae5, sig, stream, rnd, sk);
}

thimble_status thimble_haetae2_sign_mu(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae2, sig, mu, rnd, sk);
}

thimble_status thimble_haetae3_sign_mu(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae3, sig, mu, rnd, sk);
}

thimble_status thimble_haetae5_sign_mu(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae5, sig, mu, rnd, sk);
}
