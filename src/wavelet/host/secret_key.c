#include "wavelet/host/secret_key.h"

#if THM_WAVELET_HOST
#include "base/ct.h"
#include "base/wipe.h"
#include "wavelet/host/randomness.h"

enum {
    PI_OFFSET = THIMBLE_WAVELET_SEED_BYTES,
    PI_BYTES = 2 * THM_WAVE_N,
    BINDING_OFFSET = PI_OFFSET + PI_BYTES,
    BINDING_BYTES = 32
};
_Static_assert(THIMBLE_WAVELET_SECRET_KEY_BYTES == BINDING_OFFSET + BINDING_BYTES, "a secret key");

/* With a wrong pi, signatures would be invalid, and would tell of the trapdoor. */
static void bind_pi_to_seed(uint8_t binding[BINDING_BYTES], const uint8_t *sk)
{
    thm_wave_random hash;
    thm_random_start(&hash, sk, THM_TAG_PI, sk + PI_OFFSET, PI_BYTES);
    thm_shake_squeeze(&hash.sponge, binding, BINDING_BYTES);
    thm_wipe(&hash, sizeof hash);
}

THM_NOINLINE void thm_secret_key_write(uint8_t *sk, const uint8_t *seed,
                                       const uint16_t pi[THM_WAVE_N])
{
    thm_copy(sk, seed, THIMBLE_WAVELET_SEED_BYTES);
    for (size_t i = 0; i < THM_WAVE_N; i++)
        thm_store16(sk + PI_OFFSET + 2 * i, pi[i]);
    bind_pi_to_seed(sk + BINDING_OFFSET, sk);
}

THM_NOINLINE bool thm_signer_load(thm_signer *signer, const uint8_t *sk)
{
    uint8_t binding[BINDING_BYTES];
    bind_pi_to_seed(binding, sk);
    if (thm_difference(binding, sk + BINDING_OFFSET, BINDING_BYTES) != 0)
        return false;
    thm_chunk *seen = thm_fill(signer->block, 0, sizeof signer->block);
    for (size_t i = 0; i < THM_WAVE_N; i++) {
        uint16_t position = signer->pi[i] = thm_load16(sk + PI_OFFSET + 2 * i);
        if (position >= THM_WAVE_N || thm_trit_at(seen, position) != 0)
            return false;
        thm_trit_set(seen, position, 1);
    }
    thm_copy(signer->seed, sk, sizeof signer->seed);
    thm_trapdoor_expand(&signer->trapdoor, signer->seed, signer->block);
    signer->self = signer;
    return true;
}

#endif
