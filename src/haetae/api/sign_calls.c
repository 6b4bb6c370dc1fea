/* The public calls that sign: argument checks, and a wrapper for each level. */
#include "base/bytes.h"
#include "base/wipe.h"
#include "haetae/message.h"
#include "haetae/sign.h"

_Static_assert(THM_WORK_BYTES(2, 4) == THIMBLE_HAETAE2_WORK_BYTES, "the header's sizes");
_Static_assert(THM_WORK_BYTES(3, 6) == THIMBLE_HAETAE3_WORK_BYTES, "the header's sizes");
_Static_assert(THM_WORK_BYTES(4, 7) == THIMBLE_HAETAE5_WORK_BYTES, "the header's sizes");

#if THM_ROOMY
/* Where stack is plentiful, no caller needs to bring a workspace. */
static THM_NOINLINE bool sign_on_the_stack(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                           const uint8_t *rnd, const uint8_t *sk)
{
    uint8_t work[THIMBLE_HAETAE5_WORK_BYTES];
    bool done = thm_sign_fast(p, sig, mu, rnd, sk, work, sizeof work);
    thm_wipe_signing_stack();
    thm_wipe(work, sizeof work);
    return done;
}
#endif

static THM_INLINE bool sign_and_wipe(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                     const uint8_t *rnd, const uint8_t *sk, void *work,
                                     size_t work_len)
{
#if THM_ROOMY
    if (work_len < THM_WORK_BYTES(p->k, p->l))
        return sign_on_the_stack(p, sig, mu, rnd, sk);
#endif
    bool done =
        work ? thm_sign_fast(p, sig, mu, rnd, sk, work, work_len) : thm_sign(p, sig, mu, rnd, sk);
    thm_wipe_signing_stack();
    return done;
}

/* `status` says how computing mu went. */
static THM_INLINE thimble_status finish(const thm_params *p, thimble_status status, uint8_t *sig,
                                        const uint8_t *mu, const uint8_t *rnd, const uint8_t *sk,
                                        void *work, size_t work_len)
{
    if (thm_overlap(sig, p->sig_bytes, sk, p->sk_bytes) ||
        thm_overlap(work, work_len, sk, p->sk_bytes))
        return THIMBLE_ERROR_ARGUMENT; /* zeroing that output would destroy the key */
    if (!sig || !mu || !rnd || !sk || (!work && work_len != 0) ||
        thm_overlap(work, work_len, sig, p->sig_bytes) ||
        thm_overlap(mu, THM_MU_BYTES, sig, p->sig_bytes) ||
        thm_overlap(mu, THM_MU_BYTES, work, work_len))
        status = THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK && !sign_and_wipe(p, sig, mu, rnd, sk, work, work_len))
        status = THIMBLE_ERROR_KEY;
    if (status != THIMBLE_OK)
        thm_wipe_output(sig, p->sig_bytes);
    if (work)
        thm_wipe(work, work_len);
    return status;
}

static THM_INLINE thimble_status sign(const thm_params *p, uint8_t *sig, const uint8_t *msg,
                                      size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                      const uint8_t *rnd, const uint8_t *sk, void *work,
                                      size_t work_len)
{
    uint8_t mu[THM_MU_BYTES];
    return finish(p, thm_message_hash(p, mu, msg, msg_len, ctx, ctx_len, sk), sig, mu, rnd, sk,
                  work, work_len);
}

static THM_INLINE thimble_status sign_final(const thm_params *p, uint8_t *sig,
                                            thimble_haetae_stream *stream, const uint8_t *rnd,
                                            const uint8_t *sk, void *work, size_t work_len)
{
    uint8_t mu[THM_MU_BYTES];
    return finish(p, thm_stream_end(p, mu, stream, sk), sig, mu, rnd, sk, work, work_len);
}

static THM_INLINE thimble_status sign_mu(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                         const uint8_t *rnd, const uint8_t *sk, void *work,
                                         size_t work_len)
{
    return finish(p, THIMBLE_OK, sig, mu, rnd, sk, work, work_len);
}

thimble_status thimble_haetae2_sign(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae2, sig, msg, msg_len, ctx, ctx_len, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae3_sign(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae3, sig, msg, msg_len, ctx, ctx_len, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae5_sign(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                    const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                    size_t ctx_len, const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                    const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign(&thm_haetae5, sig, msg, msg_len, ctx, ctx_len, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae2_sign_final(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae2, sig, stream, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae3_sign_final(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae3, sig, stream, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae5_sign_final(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                          thimble_haetae_stream *stream,
                                          const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign_final(&thm_haetae5, sig, stream, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae2_sign_mu(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae2, sig, mu, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae3_sign_mu(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae3, sig, mu, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae5_sign_mu(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                       const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                       const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                       const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return sign_mu(&thm_haetae5, sig, mu, rnd, sk, NULL, 0);
}

thimble_status thimble_haetae2_sign_fast(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                         const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                         void *work, size_t work_len)
{
    return sign(&thm_haetae2, sig, msg, msg_len, ctx, ctx_len, rnd, sk, work, work_len);
}

thimble_status thimble_haetae3_sign_fast(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                         const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                         void *work, size_t work_len)
{
    return sign(&thm_haetae3, sig, msg, msg_len, ctx, ctx_len, rnd, sk, work, work_len);
}

thimble_status thimble_haetae5_sign_fast(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                         const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                         size_t ctx_len,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                         void *work, size_t work_len)
{
    return sign(&thm_haetae5, sig, msg, msg_len, ctx, ctx_len, rnd, sk, work, work_len);
}

thimble_status thimble_haetae2_sign_fast_final(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                               thimble_haetae_stream *stream,
                                               const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                               const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                               void *work, size_t work_len)
{
    return sign_final(&thm_haetae2, sig, stream, rnd, sk, work, work_len);
}

thimble_status thimble_haetae3_sign_fast_final(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                               thimble_haetae_stream *stream,
                                               const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                               const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                               void *work, size_t work_len)
{
    return sign_final(&thm_haetae3, sig, stream, rnd, sk, work, work_len);
}

thimble_status thimble_haetae5_sign_fast_final(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                               thimble_haetae_stream *stream,
                                               const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                               const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                               void *work, size_t work_len)
{
    return sign_final(&thm_haetae5, sig, stream, rnd, sk, work, work_len);
}

thimble_status thimble_haetae2_sign_fast_mu(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                            const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                            const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                            const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                            void *work, size_t work_len)
{
    return sign_mu(&thm_haetae2, sig, mu, rnd, sk, work, work_len);
}

thimble_status thimble_haetae3_sign_fast_mu(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                            const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                            const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                            const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                            void *work, size_t work_len)
{
    return sign_mu(&thm_haetae3, sig, mu, rnd, sk, work, work_len);
}

thimble_status thimble_haetae5_sign_fast_mu(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                            const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                            const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                            const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                            void *work, size_t work_len)
{
    return sign_mu(&thm_haetae5, sig, mu, rnd, sk, work, work_len);
}
