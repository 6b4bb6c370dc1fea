#include "haetae/tails.h"

#include "base/bytes.h"
#include "haetae/matrix.h"

enum { SHORTEST = 16, STEP = 80 };

/* The k l polynomials go to the two keys in turn. Each gets the shortest tail, and the steps that
 * then fit are dealt round. */
static uint8_t *locate(const thm_params *p, const thm_tails *tails, size_t number, size_t *count)
{
    size_t slots = (size_t)p->k * p->l / 2, slot = number / 2;
    size_t room = ((size_t)p->pk_bytes - THM_SEED_A_BYTES) / 2 - SHORTEST * slots;
    size_t before = SHORTEST * slot;
    *count = SHORTEST;
    for (size_t next = 0; room >= STEP; room -= STEP) {
        before += next < slot ? STEP : 0;
        *count += next == slot ? STEP : 0;
        next = next + 1 < slots ? next + 1 : 0;
    }
    return tails->keys[number % 2] + THM_SEED_A_BYTES + 2 * before;
}

THM_NOINLINE void thm_tails_fill(const thm_params *p, const thm_tails *tails)
{
    for (size_t i = 0; i < p->k; i++) {
        for (size_t j = 0; j < p->l; j++) {
            size_t count;
            uint8_t *tail = locate(p, tails, i * p->l + j, &count);
            thm_uniform stream;
            thm_uniform_start(&stream, tails->keys[0], thm_matrix_nonce(p, i, j), THM_NO_TAIL);
            while (thm_uniform_next(&stream)) {
                size_t left = THM_N - stream.first;
                size_t early = left > count ? left - count : 0;
                if (early < stream.count)
                    thm_copy(tail + 2 * (count + early - left), stream.values + 2 * early,
                             2 * (stream.count - early));
            }
        }
    }
}

thm_tail thm_tails_find(const thm_params *p, const thm_tails *tails, size_t i, size_t j)
{
    thm_tail tail = THM_NO_TAIL;
    if (tails)
        tail.values = locate(p, tails, i * p->l + j, &tail.count);
    return tail;
}
