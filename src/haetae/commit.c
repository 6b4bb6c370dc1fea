/* The commitment, for which one pass over y gives w, |y|^2 and u; and its challenge. */
#include "base/wipe.h"
#include "haetae/attempt.h"
#include "haetae/challenge.h"
#include "haetae/pack.h"
#include "haetae/rounding.h"

typedef struct {
    int64_t y_y;
    thm_poly column;
} commitment;

/* column = Round(y[component]), and its shares of |y|^2 and u are added. */
static THM_NOINLINE void replay_component(const thm_attempt *a, commitment *m, thm_correlation *u,
                                          size_t component)
{
    thm_draw draw;
    thm_hyperball_open(&draw, &a->ball, component);
    for (size_t block = 0; block < THM_N / THM_BLOCK; block++) {
        thm_fixed *y = thm_hyperball_replay(thm_attempt_block(a), &draw, &a->ball,
                                            &thm_attempt_memos(a)[component]);
        uint64_t y_y = (uint64_t)m->y_y;
        for (size_t t = 0; t < THM_BLOCK; t++) {
            y_y += (uint64_t)thm_mul_long(y[t], y[t]);
            m->column.c[THM_BLOCK * block + t] = (int16_t)thm_round(y[t]);
        }
        m->y_y = (int64_t)y_y;
        if (component < a->first_direct)
            thm_correlation_add(a->p, u, y, a->sk, component, block);
    }
    thm_hyperball_close(&draw, &a->ball);
}

THM_NOINLINE int64_t thm_attempt_commit(const thm_attempt *a, thm_correlation *u)
{
    const thm_params *p = a->p;
    thm_poly *rows = thm_attempt_rows(a);
    commitment m;
    m.y_y = 0;
    for (size_t j = 0; j < p->l; j++) {
        replay_component(a, &m, u, j);
        if (j == 0)
            thm_pack_parity(thm_attempt_parity(a), &m.column);
        thm_ntt(&m.column);
        for (size_t i = 0; i < p->k; i++)
            thm_matrix_step(p, &a->matrix, &rows[i], &m.column, a->sk, i, j);
    }
    for (size_t i = 0; i < p->k; i++) {
        replay_component(a, &m, u, p->l + i);
        thm_inverse_ntt(&rows[i]);
        for (size_t t = 0; t < THM_N; t++)
            rows[i].c[t] = (int16_t)thm_centre((int32_t)rows[i].c[t] + m.column.c[t]);
    }
    int64_t y_y = m.y_y;
    thm_wipe(&m, sizeof m);
    return y_y;
}

THM_NOINLINE void thm_attempt_challenge(const thm_attempt *a)
{
    const thm_params *p = a->p;
    const uint8_t *parity = thm_attempt_parity(a);
    const unsigned log2_alpha = p->log2_alpha;
    const int32_t m = p->m;
    thm_sponge transcript;
    thm_poly w1;
    thm_shake_start(&transcript, THM_SHAKE256);
    for (size_t i = 0; i < p->k; i++) {
        const thm_poly *row = &thm_attempt_rows(a)[i];
        for (size_t t = 0; t < THM_N; t++) {
            int32_t w = thm_lift(row->c[t], i == 0 ? thm_bit(parity, t) : 0);
            w1.c[t] = (int16_t)thm_high_bits(w, log2_alpha, m);
        }
        thm_challenge_absorb(p, &transcript, &w1);
    }
    thm_challenge_finish(p, thm_attempt_c(a), &transcript, parity, a->mu);
    thm_wipe(&transcript, sizeof transcript);
    thm_wipe(&w1, sizeof w1);
}
