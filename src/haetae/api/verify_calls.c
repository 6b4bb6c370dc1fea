/* The public calls that verify: argument checks, and a wrapper for each level. */
#include "base/refusal.h"
#include "haetae/message.h"
#include "haetae/verify.h"

static THM_INLINE thimble_status verify_mu(const thm_params *p, const uint8_t *sig, size_t sig_len,
                                           const uint8_t *mu, const uint8_t *pk)
{
    if ((!sig && sig_len != 0) || !mu || !pk)
        return THIMBLE_ERROR_ARGUMENT;
    return sig_len != p->sig_bytes ? thm_refuse(THIMBLE_ERROR_SIGNATURE)
                                   : thm_verify(p, sig, mu, pk);
}

static THM_INLINE thimble_status verify(const thm_params *p, const uint8_t *sig, size_t sig_len,
                                        const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                        size_t ctx_len, const uint8_t *pk)
{
    uint8_t mu[THM_MU_BYTES];
    thimble_status status = thm_message_hash(p, mu, msg, msg_len, ctx, ctx_len, pk);
    return status != THIMBLE_OK ? thm_refuse(status) : verify_mu(p, sig, sig_len, mu, pk);
}

static thimble_status verify_final(const thm_params *p, thimble_haetae_stream *stream,
                                   const uint8_t *sig, size_t sig_len, const uint8_t *pk)
{
    uint8_t mu[THM_MU_BYTES];
    thimble_status status = thm_stream_end(p, mu, stream, pk);
    return status != THIMBLE_OK ? thm_refuse(status) : verify_mu(p, sig, sig_len, mu, pk);
}

thimble_status thimble_haetae2_verify(const uint8_t *sig, size_t sig_len, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                      const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return verify(&thm_haetae2, sig, sig_len, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae3_verify(const uint8_t *sig, size_t sig_len, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                      const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return verify(&thm_haetae3, sig, sig_len, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae5_verify(const uint8_t *sig, size_t sig_len, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                      const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return verify(&thm_haetae5, sig, sig_len, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae2_verify_final(thimble_haetae_stream *stream, const uint8_t *sig,
                                            size_t sig_len,
                                            const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return verify_final(&thm_haetae2, stream, sig, sig_len, pk);
}

thimble_status thimble_haetae3_verify_final(thimble_haetae_stream *stream, const uint8_t *sig,
                                            size_t sig_len,
                                            const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return verify_final(&thm_haetae3, stream, sig, sig_len, pk);
}

thimble_status thimble_haetae5_verify_final(thimble_haetae_stream *stream, const uint8_t *sig,
                                            size_t sig_len,
                                            const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return verify_final(&thm_haetae5, stream, sig, sig_len, pk);
}

thimble_status thimble_haetae2_verify_mu(const uint8_t *sig, size_t sig_len,
                                         const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                         const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return verify_mu(&thm_haetae2, sig, sig_len, mu, pk);
}

thimble_status thimble_haetae3_verify_mu(const uint8_t *sig, size_t sig_len,
                                         const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                         const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return verify_mu(&thm_haetae3, sig, sig_len, mu, pk);
}

thimble_status thimble_haetae5_verify_mu(const uint8_t *sig, size_t sig_len,
                                         const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                         const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return verify_mu(&thm_haetae5, sig, sig_len, mu, pk);
}
