/* The public interface. Arguments are as in the header, but a length comes with its buffer. */
#include "runner.h"
#include "thimble/haetae.h"

#define AT_LEVEL(name) \
    (p->level == 2   ? thimble_haetae2_##name \
     : p->level == 3 ? thimble_haetae3_##name \
                     : thimble_haetae5_##name)

CALL(keygen)
{
    return AT_LEVEL(keygen)(a[0].at, a[1].at, a[2].at);
}

CALL(public_key)
{
    return AT_LEVEL(public_key)(a[0].at, a[1].at);
}

CALL(check_key)
{
    return AT_LEVEL(check_key)(a[0].at);
}

CALL(sign)
{
    return AT_LEVEL(sign)(a[0].at, a[1].at, a[1].len, a[2].at, a[2].len, a[3].at, a[4].at);
}

CALL(verify)
{
    return AT_LEVEL(verify)(a[0].at, a[0].len, a[1].at, a[1].len, a[2].at, a[2].len, a[3].at);
}

CALL(sign_init)
{
    return AT_LEVEL(sign_init)(a[0].at, a[1].at, a[1].len, a[2].at);
}

CALL(verify_init)
{
    return AT_LEVEL(verify_init)(a[0].at, a[1].at, a[1].len, a[2].at);
}

CALL(sign_final)
{
    return AT_LEVEL(sign_final)(a[0].at, a[1].at, a[2].at, a[3].at);
}

CALL(verify_final)
{
    return AT_LEVEL(verify_final)(a[0].at, a[1].at, a[1].len, a[2].at);
}

CALL(mu)
{
    return AT_LEVEL(mu)(a[0].at, a[1].at, a[1].len, a[2].at, a[2].len, a[3].at);
}

CALL(sign_mu)
{
    return AT_LEVEL(sign_mu)(a[0].at, a[1].at, a[2].at, a[3].at);
}

CALL(verify_mu)
{
    return AT_LEVEL(verify_mu)(a[0].at, a[0].len, a[1].at, a[2].at);
}

CALL(sign_fast)
{
    return AT_LEVEL(sign_fast)(a[0].at, a[1].at, a[1].len, a[2].at, a[2].len, a[3].at, a[4].at,
                               a[5].at, a[5].len);
}

CALL(sign_fast_final)
{
    return AT_LEVEL(sign_fast_final)(a[0].at, a[1].at, a[2].at, a[3].at, a[4].at, a[4].len);
}

CALL(sign_fast_mu)
{
    return AT_LEVEL(sign_fast_mu)(a[0].at, a[1].at, a[2].at, a[3].at, a[4].at, a[4].len);
}

CALL(prepare)
{
    return AT_LEVEL(prepare)(a[0].at, a[1].at);
}

CALL(verify_prepared)
{
    return AT_LEVEL(verify_prepared)(a[0].at, a[0].len, a[1].at, a[1].len, a[2].at, a[2].len,
                                     a[3].at);
}

CALL(verify_prepared_init)
{
    return AT_LEVEL(verify_prepared_init)(a[0].at, a[1].at, a[1].len, a[2].at);
}

CALL(verify_prepared_final)
{
    return AT_LEVEL(verify_prepared_final)(a[0].at, a[1].at, a[1].len, a[2].at);
}

CALL(pool_init)
{
    return AT_LEVEL(pool_init)(a[0].at, a[0].len, a[1].at);
}

CALL(pool_fill)
{
    return AT_LEVEL(pool_fill)(a[0].at, a[0].len, (size_t)a[1].number, a[2].at, a[3].at);
}

CALL(pool_count)
{
    return (int64_t)AT_LEVEL(pool_count)(a[0].at, a[0].len);
}

CALL(sign_online)
{
    return AT_LEVEL(sign_online)(a[0].at, a[1].at, a[1].len, a[2].at, a[2].len, a[3].at, a[4].at,
                                 a[4].len);
}

CALL(sign_online_mu)
{
    return AT_LEVEL(sign_online_mu)(a[0].at, a[1].at, a[2].at, a[3].at, a[3].len);
}

CALL(pool_round_trip)
{
    thimble_status status = AT_LEVEL(pool_init)(a[4].at, a[4].len, a[3].at);
    while (status == THIMBLE_OK && AT_LEVEL(sign_online_mu)(a[0].at, a[1].at, a[3].at, a[4].at,
                                                            a[4].len) == THIMBLE_ERROR_POOL_EMPTY)
        status = AT_LEVEL(pool_fill)(a[4].at, a[4].len, 1, a[2].at, a[3].at);
    return status;
}

CALL(update)
{
    return thimble_haetae_update(a[0].at, a[1].at, a[1].len);
}

CALL(mu_final)
{
    return thimble_haetae_mu_final(a[0].at, a[1].at);
}

const call public_calls[] = {
    ENTRY(keygen),
    ENTRY(public_key),
    ENTRY(check_key),
    ENTRY(sign),
    ENTRY(verify),
    ENTRY(sign_init),
    ENTRY(verify_init),
    ENTRY(sign_final),
    ENTRY(verify_final),
    ENTRY(mu),
    ENTRY(sign_mu),
    ENTRY(verify_mu),
    ENTRY(sign_fast),
    ENTRY(sign_fast_final),
    ENTRY(sign_fast_mu),
    ENTRY(prepare),
    ENTRY(verify_prepared),
    ENTRY(verify_prepared_init),
    ENTRY(verify_prepared_final),
    ENTRY(pool_init),
    ENTRY(pool_fill),
    ENTRY(pool_count),
    ENTRY(sign_online),
    ENTRY(sign_online_mu),
    ENTRY(pool_round_trip),
    ENTRY(update),
    ENTRY(mu_final),
    {NULL, NULL},
};
