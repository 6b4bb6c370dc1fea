#include "haetae/message.h"

#include "base/wipe.h"
#include "haetae/prepared.h"
#include "keccak/shake.h"

#define OPEN UINT32_C(0x6d687453) /* neither zeroed nor erased memory looks like it */

/* What a thimble_haetae_stream holds. */
typedef struct THM_MAY_ALIAS {
    thm_sponge sponge;
    uint32_t open;
    uint8_t level;
    uint8_t seed_a[THM_SEED_A_BYTES]; /* tells one key from another */
} message_stream;

_Static_assert(sizeof(message_stream) <= sizeof(thimble_haetae_stream), "the stream must fit");
_Static_assert(THM_MU_BYTES == THIMBLE_HAETAE_MU_BYTES, "one size of mu");

static bool is_input(const uint8_t *bytes, size_t len)
{
    return bytes || len == 0;
}

static bool absorb_context(thm_sponge *sponge, const uint8_t *ctx, size_t ctx_len)
{
    if (!is_input(ctx, ctx_len) || ctx_len > THIMBLE_HAETAE_MAX_CONTEXT_BYTES)
        return false;
    uint8_t length = (uint8_t)ctx_len;
    thm_shake_absorb(sponge, &length, 1);
    thm_shake_absorb(sponge, ctx, ctx_len);
    return true;
}

static bool start_hash(const thm_params *p, thm_sponge *sponge, const uint8_t *ctx, size_t ctx_len,
                       const uint8_t *key)
{
    if (!key)
        return false;
    thm_shake_start(sponge, THM_SHAKE256);
    thm_shake_absorb(sponge, key, p->pk_bytes);
    return absorb_context(sponge, ctx, ctx_len);
}

static void finish_hash(uint8_t *mu, thm_sponge *sponge)
{
    thm_shake_finish(sponge);
    thm_shake_squeeze(sponge, mu, THM_MU_BYTES);
    thm_wipe(sponge, sizeof *sponge); /* the message may be private */
}

THM_NOINLINE thimble_status thm_message_hash(const thm_params *p, uint8_t *mu, const uint8_t *msg,
                                             size_t msg_len, const uint8_t *ctx, size_t ctx_len,
                                             const uint8_t *key)
{
    thm_sponge sponge;
    if (!mu || !is_input(msg, msg_len) || !start_hash(p, &sponge, ctx, ctx_len, key)) {
        thm_wipe_output(mu, THM_MU_BYTES);
        return THIMBLE_ERROR_ARGUMENT;
    }
    thm_shake_absorb(&sponge, msg, msg_len);
    finish_hash(mu, &sponge);
    return THIMBLE_OK;
}

static thimble_status close_stream(thimble_haetae_stream *opaque, thimble_status status)
{
    thm_wipe_output(opaque, sizeof *opaque);
    return status;
}

/* The sponge's bounds are tested too, so that a damaged stream cannot lead to a stray write. */
static thimble_status check_stream(const message_stream *stream)
{
    if (!stream)
        return THIMBLE_ERROR_ARGUMENT;
    bool sound = stream->open == OPEN && stream->sponge.rate == THM_SHAKE256 &&
                 stream->sponge.position < THM_SHAKE256;
    return sound ? THIMBLE_OK : THIMBLE_ERROR_STREAM;
}

static thimble_status mark_open(const thm_params *p, message_stream *stream, const uint8_t *seed_a)
{
    stream->open = OPEN;
    stream->level = p->level;
    thm_copy(stream->seed_a, seed_a, THM_SEED_A_BYTES);
    return THIMBLE_OK;
}

thimble_status thm_stream_start(const thm_params *p, thimble_haetae_stream *opaque,
                                const uint8_t *ctx, size_t ctx_len, const uint8_t *key)
{
    message_stream *stream = (message_stream *)opaque;
    if (!stream || !start_hash(p, &stream->sponge, ctx, ctx_len, key))
        return close_stream(opaque, THIMBLE_ERROR_ARGUMENT);
    return mark_open(p, stream, key);
}

thimble_status thm_stream_resume(const thm_params *p, thimble_haetae_stream *opaque,
                                 const uint8_t *ctx, size_t ctx_len, const uint8_t *prepared)
{
    message_stream *stream = (message_stream *)opaque;
    thimble_status status = stream ? thm_prepared_check(p, prepared) : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK)
        return close_stream(opaque, status);
    thm_shake_start(&stream->sponge, THM_SHAKE256);
    thm_keccak_xor(stream->sponge.state, 0, THM_LANES, thm_prepared_sponge(prepared));
    stream->sponge.position = (uint8_t)(p->pk_bytes % THM_SHAKE256);
    if (!absorb_context(&stream->sponge, ctx, ctx_len))
        return close_stream(opaque, THIMBLE_ERROR_ARGUMENT);
    return mark_open(p, stream, thm_prepared_seed_a(prepared));
}

thimble_status thm_stream_update(thimble_haetae_stream *opaque, const uint8_t *piece, size_t len)
{
    message_stream *stream = (message_stream *)opaque;
    thimble_status status = is_input(piece, len) ? check_stream(stream) : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK)
        return close_stream(opaque, status);
    thm_shake_absorb(&stream->sponge, piece, len);
    return THIMBLE_OK;
}

thimble_status thm_stream_digest(uint8_t *mu, thimble_haetae_stream *opaque)
{
    message_stream *stream = (message_stream *)opaque;
    thimble_status status = mu ? check_stream(stream) : THIMBLE_ERROR_ARGUMENT;
    if (status == THIMBLE_OK)
        finish_hash(mu, &stream->sponge);
    else
        thm_wipe_output(mu, THM_MU_BYTES);
    return close_stream(opaque, status);
}

thimble_status thm_stream_end(const thm_params *p, uint8_t *mu, thimble_haetae_stream *opaque,
                              const uint8_t *key)
{
    const message_stream *stream = (const message_stream *)opaque;
    thimble_status status = key ? check_stream(stream) : THIMBLE_ERROR_ARGUMENT;
    if (status != THIMBLE_OK)
        return close_stream(opaque, status);
    if (stream->level != p->level)
        return close_stream(opaque, THIMBLE_ERROR_STREAM);
    if (thm_difference(stream->seed_a, key, THM_SEED_A_BYTES) != 0)
        return close_stream(opaque, THIMBLE_ERROR_KEY);
    return thm_stream_digest(mu, opaque);
}
