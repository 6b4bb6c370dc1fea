/* c s, a component at a time. Its coefficients are at most 2 tau, so mod q they are exact. */
#ifndef THM_PRODUCT_H
#define THM_PRODUCT_H

#include "haetae/attempt.h"

typedef struct {
    thm_poly column;
    uint8_t c[THM_BITS_BYTES];
#if !THM_MIN_STACK
    thm_poly c_hat;
#endif
} thm_product;

void thm_product_start(thm_product *product, const thm_attempt *a);

/* column = c s[component]. */
void thm_product_component(thm_product *product, const thm_attempt *a, size_t component);

#endif
