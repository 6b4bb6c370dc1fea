/* One attempt at a signature (spec 6, steps 2 to 10): what outlives its phases, and the phases.
 *
 * Until the last phase, the signature buffer holds the attempt's larger secrets:
 *
 *     up to 3 bytes to align | k rows of w | a block of y | l + k memos
 *
 * Level 2 is the tight one: 3 + 1024 + 128 + 252 of its 1474 bytes. */
#ifndef THM_ATTEMPT_H
#define THM_ATTEMPT_H

#include "haetae/correlation.h"
#include "haetae/hyperball.h"

typedef struct {
    const thm_params *p;
    const uint8_t *sk, *mu;
    uint8_t *sig;
    thm_hyperball ball;
    uint8_t parity[THM_BITS_BYTES], c[THM_BITS_BYTES];
    uint32_t flags;
} thm_attempt;

/* The norms of step 6 follow from these. */
typedef struct {
    int64_t y_y, y_cs, cs_cs; /* |y|^2, <y, c s> and |c s|^2 */
} thm_products;

/* Half of w, mod q: thm_lift gives w. */
static THM_INLINE thm_poly *thm_attempt_rows(const thm_attempt *a)
{
    return (thm_poly *)(a->sig + (-(uintptr_t)a->sig & (_Alignof(thm_poly) - 1)));
}

static THM_INLINE thm_fixed *thm_attempt_block(const thm_attempt *a)
{
    return (thm_fixed *)(thm_attempt_rows(a) + a->p->k);
}

static THM_INLINE thm_memo *thm_attempt_memos(const thm_attempt *a)
{
    return (thm_memo *)(thm_attempt_block(a) + THM_BLOCK);
}

/* Steps 3 and 4, once y has been measured: sets w, parity and c, and the products with y. */
void thm_commit(thm_attempt *a, thm_products *products);

/* |c s|^2. */
int64_t thm_response_norm(const thm_attempt *a);

/* Steps 5 and 7 to 10, for an accepted attempt. False if it cannot be encoded. Either way the
 * buffer no longer holds the attempt. */
bool thm_respond(const thm_attempt *a);

#endif
