/* The public calls that hash a message: a wrapper for each level. */
#include "base/bytes.h"
#include "haetae/message.h"

static thimble_status compute_mu(const thm_params *p, uint8_t *mu, const uint8_t *msg,
                                 size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                 const uint8_t *pk)
{
    if (thm_overlap(mu, THM_MU_BYTES, pk, p->pk_bytes))
        return THIMBLE_ERROR_ARGUMENT;
    return thm_message_hash(p, mu, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae_update(thimble_haetae_stream *stream, const uint8_t *piece,
                                     size_t piece_len)
{
    return thm_stream_update(stream, piece, piece_len);
}

thimble_status thimble_haetae_mu_final(uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       thimble_haetae_stream *stream)
{
    return thm_stream_digest(mu, stream);
}

thimble_status thimble_haetae2_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae2, stream, ctx, ctx_len, sk);
}

thimble_status thimble_haetae3_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae3, stream, ctx, ctx_len, sk);
}

thimble_status thimble_haetae5_sign_init(thimble_haetae_stream *stream, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae5, stream, ctx, ctx_len, sk);
}

THM_NO_FOLDING thimble_status
thimble_haetae2_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae2, stream, ctx, ctx_len, pk);
}

THM_NO_FOLDING thimble_status
thimble_haetae3_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae3, stream, ctx, ctx_len, pk);
}

THM_NO_FOLDING thimble_status
thimble_haetae5_verify_init(thimble_haetae_stream *stream, const uint8_t *ctx, size_t ctx_len,
                            const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return thm_stream_start(&thm_haetae5, stream, ctx, ctx_len, pk);
}

thimble_status thimble_haetae2_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES], const uint8_t *msg,
                                  size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                  const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return compute_mu(&thm_haetae2, mu, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae3_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES], const uint8_t *msg,
                                  size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                  const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return compute_mu(&thm_haetae3, mu, msg, msg_len, ctx, ctx_len, pk);
}

thimble_status thimble_haetae5_mu(uint8_t mu[THIMBLE_HAETAE_MU_BYTES], const uint8_t *msg,
                                  size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                  const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return compute_mu(&thm_haetae5, mu, msg, msg_len, ctx, ctx_len, pk);
}
