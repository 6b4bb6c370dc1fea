#include "haetae/sign.h"

#include "base/wipe.h"
#include "haetae/secret.h"
#include "thimble/haetae.h"

THM_NOINLINE void thm_sign_seed(thm_attempt *a, const uint8_t *rnd, const uint8_t *label,
                                size_t label_len)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, THM_SHAKE256);
    thm_shake_absorb(&sponge, a->sk + a->p->sk_bytes - THM_K_BYTES, THM_K_BYTES);
    thm_shake_absorb(&sponge, rnd, THIMBLE_HAETAE_RND_BYTES);
    thm_shake_absorb(&sponge, label, label_len);
    thm_shake_finish(&sponge);
    thm_shake_squeeze(&sponge, a->ball.seed, sizeof a->ball.seed);
    thm_wipe(&sponge, sizeof sponge);
}

/* Components first, since they save the most, and then entries of the matrix. Both are taken from
 * the end: component 0 adds to u almost for free, and at level 5 column 0 needs no sampling. */
static THM_NOINLINE void use_workspace(thm_attempt *a, uint8_t *work, size_t len)
{
    size_t gap = thm_gap_to_align(work, _Alignof(thm_cached));
    if (len <= gap)
        return;
    len -= gap;
    work += gap;
    a->ball.cache = (void *)work;
    for (; len >= sizeof(thm_cached) && a->ball.first_cached > 0; len -= sizeof(thm_cached)) {
        a->ball.first_cached--;
        work += sizeof(thm_cached);
    }
    a->matrix.stored = work;
    a->matrix.first_stored -= thm_min_size(len / THM_ENTRY_BYTES, thm_entries(a->p));
    thm_matrix_store(a->p, work, a->matrix.first_stored, a->sk);
}

/* Steps 3 and 4, in the only frame that holds u. */
static THM_NOINLINE void commit_with_u(const thm_attempt *a, thm_products *products)
{
    thm_correlation u = {{0}, {0}};
    products->y_y = thm_attempt_commit(a, &u);
    thm_attempt_challenge(a);
    products->y_cs = thm_correlation_at(&u, thm_attempt_c(a));
    thm_wipe(&u, sizeof u);
}

/* Steps 2 to 10. */
static THM_INLINE bool try_to_sign(thm_attempt *a)
{
    thm_products products;
    thm_attempt_sample(a);
    if (THM_MIN_STACK || a->first_direct == 0) {
        products.y_y = thm_attempt_commit(a, NULL);
        products.y_cs = 0;
        thm_attempt_challenge(a);
    } else {
        commit_with_u(a, &products);
    }
    return thm_attempt_is_accepted(a, &products) && thm_attempt_respond(a);
}

/* Inlined twice, so that a program without a workspace links no code to lay one out. */
static THM_INLINE bool make_attempts(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                     const uint8_t *rnd, const uint8_t *sk, void *work,
                                     size_t work_len)
{
    if (!thm_secret_is_well_formed(p, sk))
        return false;
    thm_attempt a;
    thm_attempt_start(&a, p, sig, mu, sk);
    thm_sign_seed(&a, rnd, mu, THM_MU_BYTES);
    if (work_len != 0)
        use_workspace(&a, work, work_len);
    a.first_direct = THM_MIN_STACK ? 0 : a.ball.first_cached;
    bool done = false;
    for (unsigned attempts = 0; !done && attempts < THM_MAX_ATTEMPTS; attempts++) {
        done = try_to_sign(&a);
        a.ball.n = (uint16_t)(a.ball.n + thm_components(p));
    }
    thm_wipe(&a, sizeof a);
    return done;
}

THM_NOINLINE bool thm_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu, const uint8_t *rnd,
                           const uint8_t *sk)
{
    return make_attempts(p, sig, mu, rnd, sk, NULL, 0);
}

THM_NOINLINE bool thm_sign_fast(const thm_params *p, uint8_t *sig, const uint8_t *mu,
                                const uint8_t *rnd, const uint8_t *sk, void *work, size_t work_len)
{
    return make_attempts(p, sig, mu, rnd, sk, work, work_len);
}
