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

/* Add the share of y, which is the given block of the given component. Destroys y. */
void thm_correlation_add(const thm_params *p, thm_correlation *u, thm_fixed y[THM_BLOCK],
                         const uint8_t *sk, size_t component, size_t block);

/* u[t] += the sum over j < 32 of y[j] s[256 + j - t], for every t. s is 288 signed nibbles, and y
 * is given times 8. If y is in the ball, such a sum is at most |y| 2 sqrt(32) < 2^31; if not, it
 * may wrap. in: |s| <= 2 */
void thm_correlate_portable(thm_correlation *u, const thm_fixed y8[THM_BLOCK], const uint32_t *s);
void thm_correlate_m4(thm_correlation *u, const thm_fixed y8[THM_BLOCK], const uint32_t *s);

static THM_INLINE void thm_correlate(thm_correlation *u, const thm_fixed y8[THM_BLOCK],
                                     const uint32_t *s)
{
    THM_ON_M4(thm_correlate_m4, thm_correlate_portable)(u, y8, s);
}

/* <c, u>, for c packed in 1 bit. */
int64_t thm_correlation_at(const thm_correlation *u, const uint8_t *c);

#endif
