/* The public calls on keys: argument checks, and a wrapper for each level. */
#include "base/bytes.h"
#include "base/wipe.h"
#include "haetae/keygen.h"
#include "thimble/haetae.h"

static thimble_status keygen(const thm_params *p, uint8_t *pk, uint8_t *sk, const uint8_t *seed)
{
    if (!pk || !sk || !seed || thm_overlap(pk, p->pk_bytes, sk, p->sk_bytes)) {
        thm_wipe_output(pk, p->pk_bytes);
        thm_wipe_output(sk, p->sk_bytes);
        return THIMBLE_ERROR_ARGUMENT;
    }
    thm_keygen(p, pk, sk, seed);
    thm_wipe_keygen_stack();
    return THIMBLE_OK;
}

static thimble_status public_key(const thm_params *p, uint8_t *pk, const uint8_t *sk)
{
    if (pk != sk && thm_overlap(pk, p->pk_bytes, sk, p->sk_bytes))
        return THIMBLE_ERROR_ARGUMENT;
    if (!pk || !sk) {
        thm_wipe_output(pk, p->pk_bytes);
        return THIMBLE_ERROR_ARGUMENT;
    }
    if (pk != sk)
        thm_copy(pk, sk, p->pk_bytes);
    return THIMBLE_OK;
}

static thimble_status check_key(const thm_params *p, const uint8_t *sk)
{
    if (!sk)
        return THIMBLE_ERROR_ARGUMENT;
    bool sound = thm_key_is_sound(p, sk);
    thm_wipe_keygen_stack();
    return sound ? THIMBLE_OK : THIMBLE_ERROR_KEY;
}

thimble_status thimble_haetae2_keygen(uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES],
                                      uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES],
                                      const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES])
{
    return keygen(&thm_haetae2, pk, sk, seed);
}

thimble_status thimble_haetae3_keygen(uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES],
                                      uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES],
                                      const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES])
{
    return keygen(&thm_haetae3, pk, sk, seed);
}

thimble_status thimble_haetae5_keygen(uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES],
                                      uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES],
                                      const uint8_t seed[THIMBLE_HAETAE_SEED_BYTES])
{
    return keygen(&thm_haetae5, pk, sk, seed);
}

thimble_status thimble_haetae2_public_key(uint8_t pk[THIMBLE_HAETAE2_PUBLIC_KEY_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return public_key(&thm_haetae2, pk, sk);
}

thimble_status thimble_haetae3_public_key(uint8_t pk[THIMBLE_HAETAE3_PUBLIC_KEY_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return public_key(&thm_haetae3, pk, sk);
}

thimble_status thimble_haetae5_public_key(uint8_t pk[THIMBLE_HAETAE5_PUBLIC_KEY_BYTES],
                                          const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return public_key(&thm_haetae5, pk, sk);
}

thimble_status thimble_haetae2_check_key(const uint8_t sk[THIMBLE_HAETAE2_SECRET_KEY_BYTES])
{
    return check_key(&thm_haetae2, sk);
}

thimble_status thimble_haetae3_check_key(const uint8_t sk[THIMBLE_HAETAE3_SECRET_KEY_BYTES])
{
    return check_key(&thm_haetae3, sk);
}

thimble_status thimble_haetae5_check_key(const uint8_t sk[THIMBLE_HAETAE5_SECRET_KEY_BYTES])
{
    return check_key(&thm_haetae5, sk);
}
