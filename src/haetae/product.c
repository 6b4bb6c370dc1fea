#include "haetae/product.h"

#include "base/wipe.h"
#include "haetae/pack.h"
#include "haetae/secret.h"

void thm_product_start(thm_product *product, const thm_attempt *a)
{
    thm_copy(product->c, thm_attempt_c(a), sizeof product->c);
#if !THM_MIN_STACK
    thm_unpack_bits(&product->c_hat, product->c);
    thm_ntt(&product->c_hat);
#endif
}

static THM_INLINE void multiply_by_challenge(thm_product *product)
{
#if THM_MIN_STACK
    thm_poly c_hat;
    thm_unpack_bits(&c_hat, product->c);
    thm_ntt(&c_hat);
    thm_poly_mul(&product->column, &c_hat);
    thm_wipe(&c_hat, sizeof c_hat);
#else
    thm_poly_mul(&product->column, &product->c_hat);
#endif
}

THM_NOINLINE void thm_product_component(thm_product *product, const thm_attempt *a,
                                        size_t component)
{
    if (component == 0) {
        thm_unpack_bits(&product->column, product->c);
        return;
    }
    thm_secret_read(a->p, &product->column, a->sk, component);
    thm_ntt(&product->column);
    multiply_by_challenge(product);
    thm_inverse_ntt(&product->column);
}
