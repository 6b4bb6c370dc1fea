/* The commitment: one replay of y gives w, |y|^2 and u. */
#include "base/wipe.h"
#include "haetae/attempt.h"
#include "haetae/challenge.h"
#include "haetae/matrix.h"
#include "haetae/pack.h"
#include "haetae/rounding.h"

typedef struct {
    int64_t y_y;
    thm_correlation u;
    thm_poly column;
} commitment;

/* column = Round(y[component]), and its shares of |y|^2 and u are added. */
static THM_NOINLINE void replay_component(const thm_attempt *a, commitment *m, size_t component)
{
    thm_fixed *y = thm_attempt_block(a);
    thm_draw draw;
    thm_hyperball_open(&draw, &a->ball, component);
    for (size_t block = 0; block < THM_N / THM_BLOCK; block++) {
        thm_hyperball_replay(y, &draw, &a->ball, &thm_attempt_memos(a)[component]);
        uint64_t y_y = (uint64_t)m->y_y;
        for (size_t t = 0; t < THM_BLOCK; t++) {
            y_y += (uint64_t)thm_mul_long(y[t], y[t]);
            m->column.c[THM_BLOCK * block + t] = (int16_t)thm_round(y[t]);
        }
        m->y_y = (int64_t)y_y;
        thm_correlation_add(a->p, &m->u, y, a->sk, component, block);
    }
    thm_wipe(&draw, sizeof draw);
}

/* Step 4. */
static THM_NOINLINE void derive_challenge(thm_attempt *a, thm_poly *w1)
{
    const thm_params *p = a->p;
    const unsigned log2_alpha = p->log2_alpha;
    const int32_t m = p->m;
    thm_sponge transcript;
    thm_shake_start(&transcript, THM_SHAKE256);
    for (size_t i = 0; i < p->k; i++) {
        const thm_poly *row = &thm_attempt_rows(a)[i];
        for (size_t t = 0; t < THM_N; t++) {
            int32_t w = thm_lift(row->c[t], i == 0 ? thm_bit(a->parity, t) : 0);
            w1->c[t] = (int16_t)thm_high_bits(w, log2_alpha, m);
        }
        thm_challenge_absorb(p, &transcript, w1);
    }
    thm_challenge_finish(p, a->c, &transcript, a->parity, a->mu);
    thm_wipe(&transcript, sizeof transcript);
}

THM_NOINLINE void thm_commit(thm_attempt *a, thm_products *products)
{
    const thm_params *p = a->p;
    thm_poly *rows = thm_attempt_rows(a);
    commitment m = {0};
    for (size_t j = 0; j < p->l; j++) {
        replay_component(a, &m, j);
        if (j == 0)
            thm_pack_parity(a->parity, &m.column);
        thm_ntt(&m.column);
        for (size_t i = 0; i < p->k; i++)
            thm_matrix_step(p, &rows[i], &m.column, a->sk, i, j);
    }
    for (size_t i = 0; i < p->k; i++) {
        replay_component(a, &m, p->l + i);
        thm_inverse_ntt(&rows[i]);
        for (size_t t = 0; t < THM_N; t++)
            rows[i].c[t] = (int16_t)thm_centre((int32_t)rows[i].c[t] + m.column.c[t]);
    }
    derive_challenge(a, &m.column);
    products->y_y = m.y_y;
    products->y_cs = thm_correlation_at(&m.u, a->c);
    thm_wipe(&m, sizeof m);
}
