/* The public calls on pools: argument checks, and a wrapper for each level. */
#include "base/bytes.h"
#include "base/wipe.h"
#include "haetae/message.h"
#include "haetae/pool.h"

static bool are_usable(const thm_params *p, const void *pool, size_t pool_len, const uint8_t *sk)
{
    return pool && sk && !thm_overlap(pool, pool_len, sk, p->sk_bytes);
}

static thimble_status init_pool(const thm_params *p, void *pool, size_t pool_len, const uint8_t *sk)
{
    if (!sk)
        thm_wipe_output(pool, pool_len);
    if (!are_usable(p, pool, pool_len, sk))
        return THIMBLE_ERROR_ARGUMENT;
    thimble_status status = thm_pool_start(p, pool, pool_len, sk);
    thm_wipe_signing_stack();
    return status;
}

static thimble_status fill_pool(const thm_params *p, void *pool, size_t pool_len, size_t attempts,
                                const uint8_t *rnd, const uint8_t *sk)
{
    if (!rnd || !are_usable(p, pool, pool_len, sk))
        return THIMBLE_ERROR_ARGUMENT;
    thimble_status status = thm_pool_fill(p, pool, pool_len, attempts, rnd, sk);
    thm_wipe_signing_stack();
    return status;
}

/* `status` says how computing mu went. */
static THM_INLINE thimble_status finish_online(const thm_params *p, thimble_status status,
                                               uint8_t *sig, const uint8_t *mu, const uint8_t *sk,
                                               void *pool, size_t pool_len)
{
    if (thm_overlap(sig, p->sig_bytes, sk, p->sk_bytes) ||
        thm_overlap(sig, p->sig_bytes, pool, pool_len))
        return THIMBLE_ERROR_ARGUMENT; /* zeroing this output would destroy the key or the pool */
    if (!sig || !mu || !are_usable(p, pool, pool_len, sk) ||
        thm_overlap(mu, THM_MU_BYTES, sig, p->sig_bytes))
        status = THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK) {
        status = thm_pool_sign(p, sig, mu, pool, pool_len, sk);
        thm_wipe_signing_stack();
    }
    if (status != THIMBLE_OK)
        thm_wipe_output(sig, p->sig_bytes);
    return status;
}

static THM_INLINE thimble_status sign_online(const thm_params *p, uint8_t *sig, const uint8_t *msg,
                                             size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                             const uint8_t *sk, void *pool, size_t pool_len)
{
    uint8_t mu[THM_MU_BYTES];
    return finish_online(p, thm_message_hash(p, mu, msg, msg_len, ctx, ctx_len, sk), sig, mu, sk,
                         pool, pool_len);
}

thimble_status thimble_haetae2_pool_init(void *pool, size_t pool_len,
                                         const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return init_pool(&thm_haetae2, pool, pool_len, sk);
}

thimble_status thimble_haetae3_pool_init(void *pool, size_t pool_len,
                                         const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return init_pool(&thm_haetae3, pool, pool_len, sk);
}

thimble_status thimble_haetae5_pool_init(void *pool, size_t pool_len,
                                         const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return init_pool(&thm_haetae5, pool, pool_len, sk);
}

thimble_status thimble_haetae2_pool_fill(void *pool, size_t pool_len, size_t attempts,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return fill_pool(&thm_haetae2, pool, pool_len, attempts, rnd, sk);
}

thimble_status thimble_haetae3_pool_fill(void *pool, size_t pool_len, size_t attempts,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return fill_pool(&thm_haetae3, pool, pool_len, attempts, rnd, sk);
}

thimble_status thimble_haetae5_pool_fill(void *pool, size_t pool_len, size_t attempts,
                                         const uint8_t rnd[THIMBLE_HAETAE_RND_BYTES],
                                         const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return fill_pool(&thm_haetae5, pool, pool_len, attempts, rnd, sk);
}

size_t thimble_haetae2_pool_count(const void *pool, size_t pool_len)
{
    return thm_pool_count(&thm_haetae2, pool, pool_len);
}

size_t thimble_haetae3_pool_count(const void *pool, size_t pool_len)
{
    return thm_pool_count(&thm_haetae3, pool, pool_len);
}

size_t thimble_haetae5_pool_count(const void *pool, size_t pool_len)
{
    return thm_pool_count(&thm_haetae5, pool, pool_len);
}

thimble_status thimble_haetae2_sign_online(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                           const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                           size_t ctx_len,
                                           const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                           void *pool, size_t pool_len)
{
    return sign_online(&thm_haetae2, sig, msg, msg_len, ctx, ctx_len, sk, pool, pool_len);
}

thimble_status thimble_haetae3_sign_online(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                           const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                           size_t ctx_len,
                                           const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                           void *pool, size_t pool_len)
{
    return sign_online(&thm_haetae3, sig, msg, msg_len, ctx, ctx_len, sk, pool, pool_len);
}

thimble_status thimble_haetae5_sign_online(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                           const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                                           size_t ctx_len,
                                           const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                           void *pool, size_t pool_len)
{
    return sign_online(&thm_haetae5, sig, msg, msg_len, ctx, ctx_len, sk, pool, pool_len);
}

thimble_status thimble_haetae2_sign_online_mu(uint8_t sig[THIMBLE_HAETAE2_SIGNATURE_BYTES],
                                              const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                              void *pool, size_t pool_len)
{
    return finish_online(&thm_haetae2, THIMBLE_OK, sig, mu, sk, pool, pool_len);
}

thimble_status thimble_haetae3_sign_online_mu(uint8_t sig[THIMBLE_HAETAE3_SIGNATURE_BYTES],
                                              const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                              void *pool, size_t pool_len)
{
    return finish_online(&thm_haetae3, THIMBLE_OK, sig, mu, sk, pool, pool_len);
}

thimble_status thimble_haetae5_sign_online_mu(uint8_t sig[THIMBLE_HAETAE5_SIGNATURE_BYTES],
                                              const uint8_t mu[THIMBLE_HAETAE_MU_BYTES],
                                              const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                              void *pool, size_t pool_len)
{
    return finish_online(&thm_haetae5, THIMBLE_OK, sig, mu, sk, pool, pool_len);
}
