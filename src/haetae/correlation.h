/* u[t] = the sum over components of <y_i, X^t s_i>. Then <y, c s> = <c, u> for any challenge, so
 * the rejection tests need no further pass over y. All of it is secret. */
#ifndef THM_CORRELATION_H
#define THM_CORRELATION_H

#include "haetae/hyperball.h"

/* 40 bits an entry. If y is in the ball, |u[t]| <= |y| |s| < 2^34, so u is exact. If it is not, the
 * attempt is rejected whatever u says. */
typedef struct {
    uint32_t low[THM_N];
    uint8_t high[THM_N];
} thm_correlation;

/* A block of y, and the coefficients of s that meet it in one block of u. */
typedef struct THM_MAY_ALIAS {
    thm_fixed y[THM_BLOCK];
    int8_t s[2 * THM_BLOCK];
} thm_window;

/* Add the share of window->y, which is the given block of the given component. */
void thm_correlation_add(const thm_params *p, thm_correlation *u, thm_window *window,
                         const uint8_t *sk, size_t component, size_t block);

/* <c, u>, for c packed in 1 bit. */
int64_t thm_correlation_at(const thm_correlation *u, const uint8_t *c);

#endif
