/* The public calls on prepared keys: argument checks, and a wrapper for each level. */
#include "base/bytes.h"
#include "base/refusal.h"
#include "base/wipe.h"
#include "haetae/message.h"
#include "haetae/prepared.h"
#include "haetae/verify.h"

static thimble_status prepare(const thm_params *p, uint8_t *prepared, const uint8_t *pk)
{
    if (thm_overlap(prepared, thm_prepared_bytes(p), pk, p->pk_bytes))
        return THIMBLE_ERROR_ARGUMENT;
    if (!prepared || !pk) {
        thm_wipe_output(prepared, thm_prepared_bytes(p));
        return THIMBLE_ERROR_ARGUMENT;
    }
    thm_prepare(p, prepared, pk);
    return THIMBLE_OK;
}

/* The stream has a frame of its own, which is gone before verification starts. */
static THM_NOINLINE thimble_status hash(const thm_params *p, uint8_t *mu, const uint8_t *msg,
                                        size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                        const uint8_t *prepared)
{
    thimble_haetae_stream stream;
    thimble_status status = thm_stream_resume(p, &stream, ctx, ctx_len, prepared);
    if (status == THIMBLE_OK)
        status = thm_stream_update(&stream, msg, msg_len);
    return status == THIMBLE_OK ? thm_stream_digest(mu, &stream) : status;
}

static thimble_status end_stream(const thm_params *p, uint8_t *mu, thimble_haetae_stream *stream,
                                 const uint8_t *prepared)
{
    thimble_status status = thm_prepared_check(p, prepared);
    if (status == THIMBLE_OK)
        return thm_stream_end(p, mu, stream, thm_prepared_seed_a(prepared));
    thm_wipe_output(stream, sizeof *stream);
    return status;
}

static THM_INLINE thimble_status verify_prepared_mu(const thm_params *p, thm_poly *rows,
                                                    const uint8_t *sig, size_t sig_len,
                                                    const uint8_t *mu, const uint8_t *prepared)
{
    if (!sig && sig_len != 0)
        return THIMBLE_ERROR_ARGUMENT;
    if (sig_len != p->sig_bytes)
        return thm_refuse(THIMBLE_ERROR_SIGNATURE);
    /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): sig_bytes is never 0 */
    return thm_verify_stored(p, sig, mu, thm_prepared_matrix(prepared), rows);
}

static THM_INLINE thimble_status verify_prepared(const thm_params *p, thm_poly *rows,
                                                 const uint8_t *sig, size_t sig_len,
                                                 const uint8_t *msg, size_t msg_len,
                                                 const uint8_t *ctx, size_t ctx_len,
                                                 const uint8_t *prepared)
{
    uint8_t mu[THM_MU_BYTES];
    thimble_status status = hash(p, mu, msg, msg_len, ctx, ctx_len, prepared);
    return status != THIMBLE_OK ? thm_refuse(status)
                                : verify_prepared_mu(p, rows, sig, sig_len, mu, prepared);
}

static THM_INLINE thimble_status verify_prepared_final(const thm_params *p, thm_poly *rows,
                                                       thimble_haetae_stream *stream,
                                                       const uint8_t *sig, size_t sig_len,
                                                       const uint8_t *prepared)
{
    uint8_t mu[THM_MU_BYTES];
    thimble_status status = end_stream(p, mu, stream, prepared);
    return status != THIMBLE_OK ? thm_refuse(status)
                                : verify_prepared_mu(p, rows, sig, sig_len, mu, prepared);
}

thimble_status thimble_haetae2_prepare(void *prepared,
                                       const uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES])
{
    return prepare(&thm_haetae2, prepared, pk);
}

thimble_status thimble_haetae3_prepare(void *prepared,
                                       const uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES])
{
    return prepare(&thm_haetae3, prepared, pk);
}

thimble_status thimble_haetae5_prepare(void *prepared,
                                       const uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES])
{
    return prepare(&thm_haetae5, prepared, pk);
}

thimble_status thimble_haetae2_verify_prepared(const uint8_t *sig, size_t sig_len,
                                               const uint8_t *msg, size_t msg_len,
                                               const uint8_t *ctx, size_t ctx_len,
                                               const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(2)];
    return verify_prepared(&thm_haetae2, rows, sig, sig_len, msg, msg_len, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae3_verify_prepared(const uint8_t *sig, size_t sig_len,
                                               const uint8_t *msg, size_t msg_len,
                                               const uint8_t *ctx, size_t ctx_len,
                                               const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(3)];
    return verify_prepared(&thm_haetae3, rows, sig, sig_len, msg, msg_len, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae5_verify_prepared(const uint8_t *sig, size_t sig_len,
                                               const uint8_t *msg, size_t msg_len,
                                               const uint8_t *ctx, size_t ctx_len,
                                               const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(4)];
    return verify_prepared(&thm_haetae5, rows, sig, sig_len, msg, msg_len, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae2_verify_prepared_init(thimble_haetae_stream *stream,
                                                    const uint8_t *ctx, size_t ctx_len,
                                                    const void *prepared)
{
    return thm_stream_resume(&thm_haetae2, stream, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae3_verify_prepared_init(thimble_haetae_stream *stream,
                                                    const uint8_t *ctx, size_t ctx_len,
                                                    const void *prepared)
{
    return thm_stream_resume(&thm_haetae3, stream, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae5_verify_prepared_init(thimble_haetae_stream *stream,
                                                    const uint8_t *ctx, size_t ctx_len,
                                                    const void *prepared)
{
    return thm_stream_resume(&thm_haetae5, stream, ctx, ctx_len, prepared);
}

thimble_status thimble_haetae2_verify_prepared_final(thimble_haetae_stream *stream,
                                                     const uint8_t *sig, size_t sig_len,
                                                     const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(2)];
    return verify_prepared_final(&thm_haetae2, rows, stream, sig, sig_len, prepared);
}

thimble_status thimble_haetae3_verify_prepared_final(thimble_haetae_stream *stream,
                                                     const uint8_t *sig, size_t sig_len,
                                                     const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(3)];
    return verify_prepared_final(&thm_haetae3, rows, stream, sig, sig_len, prepared);
}

thimble_status thimble_haetae5_verify_prepared_final(thimble_haetae_stream *stream,
                                                     const uint8_t *sig, size_t sig_len,
                                                     const void *prepared)
{
    thm_poly rows[THM_VERIFY_ROWS(4)];
    return verify_prepared_final(&thm_haetae5, rows, stream, sig, sig_len, prepared);
}
