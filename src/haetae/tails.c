#include "haetae/tails.h"

#if THM_ROOMY
thm_tail thm_tails_find(const thm_params *p, thm_tails *tails, size_t i, size_t j)
{
    return (thm_tail){tails->whole + thm_entry(p, i, j) * THM_ENTRY_BYTES, THM_N};
}

void thm_tails_fill(const thm_params *p, thm_tails *tails)
{
    thm_matrix_draw_all(p, tails->whole, 0, tails->keys[0]);
}
#else
enum { SHORTEST = 16, STEP = 80 };

/* The k l polynomials go to the two keys in turn. Each gets the shortest tail, and the steps that
 * then fit are dealt round. */
thm_tail thm_tails_find(const thm_params *p, thm_tails *tails, size_t i, size_t j)
{
    size_t number = i * p->l + j, slots = (size_t)p->k * p->l / 2, slot = number / 2;
    size_t room = ((size_t)p->pk_bytes - THM_SEED_A_BYTES) / 2 - SHORTEST * slots;
    size_t before = SHORTEST * slot, count = SHORTEST;
    for (size_t next = 0; room >= STEP; room -= STEP) {
        before += next < slot ? STEP : 0;
        count += next == slot ? STEP : 0;
        next = next + 1 < slots ? next + 1 : 0;
    }
    return (thm_tail){tails->keys[number % 2] + THM_SEED_A_BYTES + 2 * before, count};
}

THM_NOINLINE void thm_tails_fill(const thm_params *p, thm_tails *tails)
{
    uint8_t values[2 * THM_N];
    for (size_t i = 0; i < p->k; i++) {
        for (size_t j = 0; j < p->l; j++) {
            thm_tail tail = thm_tails_find(p, tails, i, j);
            thm_matrix_draw(values, tails->keys[0], thm_matrix_nonce(p, i, j));
            thm_copy(tail.values, values + 2 * (THM_N - tail.count), 2 * tail.count);
        }
    }
}
#endif
