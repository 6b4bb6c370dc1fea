/* At each level: the public calls of a verifier, with any lengths, and a stream in any state. */
#include "base/refusal.c"
#include "base/wipe.c"
#include "haetae/api/message_calls.c"
#include "haetae/api/prepared_calls.c"
#include "haetae/api/verify_calls.c"
#include "haetae/message.c"
#include "haetae/params.c"
#include "haetae/prepared.c"
#include "sponge.h"

#define JOIN(level, name) thimble_haetae##level##_##name
#define AT(level, name) JOIN(level, name)
#define HAETAE(name) AT(LEVEL, name)

thimble_status thm_verify(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                          const uint8_t *pk)
{
    READS(sig, p->sig_bytes);
    READS(mu, THM_MU_BYTES);
    READS(pk, p->pk_bytes);
    return (thimble_status)nondet_number();
}

thimble_status thm_verify_stored(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                                 const uint8_t *stored, thm_poly *rows)
{
    READS(sig, p->sig_bytes);
    READS(mu, THM_MU_BYTES);
    READS(stored, thm_entries(p) * THM_ENTRY_BYTES);
    WRITES(rows, p->k * sizeof *rows);
    return (thimble_status)nondet_number();
}

void prove_calls(void)
{
    thimble_haetae_stream any_stream, *stream = any(0, 1) ? &any_stream : NULL;
    size_t sig_len = ANY_LENGTH, msg_len = ANY_LENGTH, ctx_len = ANY_LENGTH;
    const uint8_t *sig = bytes_or_null(sig_len), *msg = bytes_or_null(msg_len),
                  *ctx = bytes_or_null(ctx_len);
    const uint8_t *pk = bytes_or_null(PARAMS.pk_bytes),
                  *prepared = bytes_or_null(thm_prepared_bytes(&PARAMS));
    uint8_t *mu = bytes_or_null(THM_MU_BYTES);
    switch (any(0, 9)) {
    case 0:
        HAETAE(verify)(sig, sig_len, msg, msg_len, ctx, ctx_len, pk);
        QED;
        break;
    case 1:
        HAETAE(verify_init)(stream, ctx, ctx_len, pk);
        QED;
        break;
    case 2:
        HAETAE(verify_final)(stream, sig, sig_len, pk);
        QED;
        break;
    case 3:
        HAETAE(verify_mu)(sig, sig_len, mu, pk);
        QED;
        break;
    case 4:
        HAETAE(verify_prepared_init)(stream, ctx, ctx_len, prepared);
        QED;
        break;
    case 5:
        HAETAE(verify_prepared_final)(stream, sig, sig_len, prepared);
        QED;
        break;
    case 6:
        HAETAE(mu)(mu, msg, msg_len, ctx, ctx_len, pk);
        QED;
        break;
    case 7:
        thimble_haetae_update(stream, msg, msg_len);
        QED;
        break;
    case 8:
        thimble_haetae_mu_final(mu, stream);
        QED;
        break;
    default:
        HAETAE(verify_prepared)(sig, sig_len, msg, msg_len, ctx, ctx_len, prepared);
        QED;
    }
}
