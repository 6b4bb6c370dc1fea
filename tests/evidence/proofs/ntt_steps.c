/* The steps whose contracts are in ntt.c have no undefined behaviour. ranges.c has their results.
 */
#include "haetae/ntt.c"
#include "proof.h"

void prove_steps(void)
{
    int32_t a = (int32_t)nondet_number(), b = (int32_t)nondet_number(),
            zeta = (int32_t)nondet_number();
    thm_mul_fraction(a, zeta);
    thm_reduce(a);
    split(&a, &b, zeta);
    split_centred(&a, &b, zeta);
    QED;
}
