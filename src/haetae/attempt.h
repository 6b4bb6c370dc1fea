/* One attempt at a signature (spec 6, steps 2 to 10): what outlives its phases, and the phases.
 *
 * Until the last phase, the signature buffer holds the attempt's larger secrets:
 *
 *     up to 3 bytes to align | k rows of w | parity | a block of y, later c | l + k memos
 *
 * Level 2 is the tight one: 3 + 1024 + 32 + 128 + 252 of its 1474 bytes. */
#ifndef THM_ATTEMPT_H
#define THM_ATTEMPT_H

#include "haetae/correlation.h"
#include "haetae/hyperball.h"
#include "haetae/matrix.h"

typedef struct {
    const thm_params *p;
    const uint8_t *sk, *mu;
    uint8_t *sig;
    thm_matrix matrix;
    thm_hyperball ball;
    uint8_t flags;
    /* Components below this one enter <y, c s> through u. The others are read again for it. */
    uint8_t first_direct;
} thm_attempt;

typedef struct {
    int64_t y_y, y_cs; /* |y|^2 and <y, c s> */
} thm_products;

#define THM_SCRATCH_BYTES(k, l) \
    ((k) * sizeof(thm_poly) + THM_BITS_BYTES + THM_BLOCK * sizeof(thm_fixed) + \
     ((size_t)(k) + (l)) * sizeof(thm_memo))

/* Half of w, mod q: thm_lift gives w. */
static THM_INLINE thm_poly *thm_attempt_rows(const thm_attempt *a)
{
    return (void *)(a->sig + thm_gap_to_align(a->sig, _Alignof(thm_poly)));
}

static THM_INLINE uint8_t *thm_attempt_parity(const thm_attempt *a)
{
    return (uint8_t *)(thm_attempt_rows(a) + a->p->k);
}

static THM_INLINE uint8_t *thm_attempt_c(const thm_attempt *a)
{
    return thm_attempt_parity(a) + THM_BITS_BYTES;
}

static THM_INLINE thm_fixed *thm_attempt_block(const thm_attempt *a)
{
    return (void *)thm_attempt_c(a);
}

static THM_INLINE thm_memo *thm_attempt_memos(const thm_attempt *a)
{
    return (thm_memo *)(thm_attempt_block(a) + THM_BLOCK);
}

/* With nothing cached or stored, and no seed yet. */
static THM_INLINE void thm_attempt_start(thm_attempt *a, const thm_params *p, uint8_t *sig,
                                         const uint8_t *mu, const uint8_t *sk)
{
    thm_fill(a, 0, sizeof *a);
    a->p = p;
    a->sig = sig;
    a->mu = mu;
    a->sk = sk;
    a->matrix.first_stored = thm_entries(p);
    a->first_direct = a->ball.first_cached = (uint8_t)thm_components(p);
}

/* Step 2: measures y, and sets the flags. */
static THM_INLINE void thm_attempt_sample(thm_attempt *a)
{
    thm_hyperball_measure(a->p, &a->ball, thm_attempt_memos(a));
    a->flags = (uint8_t)thm_hyperball_flags(a->p, &a->ball);
}

/* Step 3: sets w and parity, adds to u, and returns |y|^2. It does not need the message. */
int64_t thm_attempt_commit(const thm_attempt *a, thm_correlation *u);

/* Step 4: sets c. */
void thm_attempt_challenge(const thm_attempt *a);

/* Step 6, with step 6 of spec 5.2 folded in, since both go on to the next y. cs_norm is |c s|^2.
 * Returns a mask. */
int32_t thm_attempt_rejects(const thm_params *p, const thm_products *products, int64_t cs_norm,
                            uint32_t flags);

/* Step 6, given |y|^2 and u's share of <y, c s>. Wipes the products. */
bool thm_attempt_is_accepted(const thm_attempt *a, thm_products *products);

/* Steps 5 and 7 to 10, for an accepted attempt. False if it cannot be encoded. Either way the
 * buffer no longer holds the attempt. */
bool thm_attempt_respond(const thm_attempt *a);

#endif
