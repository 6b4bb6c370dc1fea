#include "haetae/sign.h"

#include "base/wipe.h"
#include "haetae/secret.h"
#include "thimble/haetae.h"

/* Step 1. */
static THM_NOINLINE void derive_seed(thm_attempt *a, const uint8_t *rnd)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, THM_SHAKE256);
    thm_shake_absorb(&sponge, a->sk + a->p->sk_bytes - THM_K_BYTES, THM_K_BYTES);
    thm_shake_absorb(&sponge, rnd, THIMBLE_HAETAE_RND_BYTES);
    thm_shake_absorb(&sponge, a->mu, THM_MU_BYTES);
    thm_shake_finish(&sponge);
    thm_shake_squeeze(&sponge, a->ball.seed, sizeof a->ball.seed);
    thm_wipe(&sponge, sizeof sponge);
}

/* A mask: a < b. in: they differ by less than 2^63 */
static int32_t is_below(uint64_t a, uint64_t b)
{
    return thm_mask_negative64((int64_t)(a - b));
}

int32_t thm_sign_rejects(const thm_params *p, const thm_products *products, uint32_t flags)
{
    uint64_t y_y = (uint64_t)products->y_y, cs_cs = (uint64_t)products->cs_cs;
    uint64_t minus = (uint64_t)(int64_t)thm_mask_bit(flags, 0);
    uint64_t cross = ((uint64_t)products->y_cs ^ minus) - minus;
    uint64_t z_norm = y_y + (cross << 14) + (cs_cs << 26);
    uint64_t mirror_norm = y_y + (cross << 15) + (cs_cs << 28); /* |2z - y|^2 */
    uint64_t b0sq = (uint64_t)p->b0sq << 26, b1sq = (uint64_t)p->b1sq << 26;
    return is_below(b0sq, y_y) | is_below(b1sq, z_norm) |
           (is_below(mirror_norm, b0sq) & thm_mask_bit(flags, 1));
}

/* Steps 2 to 10. */
static THM_INLINE bool try_to_sign(thm_attempt *a)
{
    thm_products products;
    thm_hyperball_measure(a->p, &a->ball, thm_attempt_memos(a));
    a->flags = thm_hyperball_flags(a->p, &a->ball);
    thm_commit(a, &products);
    products.cs_cs = thm_response_norm(a);
    int32_t rejected = thm_sign_rejects(a->p, &products, a->flags);
    thm_wipe(&products, sizeof products);
    /* Public: the odds of rejection are the same for every key. Which test failed stays secret. */
    THM_DECLASSIFY(&rejected, sizeof rejected);
    return !rejected && thm_respond(a);
}

THM_NOINLINE bool thm_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu, const uint8_t *rnd,
                           const uint8_t *sk)
{
    if (!thm_secret_is_well_formed(p, sk))
        return false;
    thm_attempt a = {.p = p, .sk = sk, .mu = mu, .sig = sig};
    derive_seed(&a, rnd);
    bool done = false;
    for (unsigned attempts = 0; !done && attempts < THM_MAX_ATTEMPTS; attempts++) {
        done = try_to_sign(&a);
        a.ball.n = (uint16_t)(a.ball.n + thm_components(p));
    }
    thm_wipe(&a, sizeof a);
    return done;
}
