/* Every reduction in the transforms gets an input in the range for which ranges.c shows it exact.
 */
#include "haetae/ntt.c"
#include "haetae/roots.c"
#include "proof.h"

enum { HALF = (THM_Q - 1) / 2 };

#define WITHIN(x, bound) (-(bound) <= (x) && (x) <= (bound))

int32_t contract_thm_mul_fraction(int32_t a, int32_t fraction)
{
    (void)fraction;
    REQUIRE(WITHIN(a, 66575));
    return (int32_t)any(-HALF, HALF);
}

void contract_split(int32_t *a, int32_t *b, int32_t zeta)
{
    (void)zeta;
    REQUIRE(WITHIN(*a, 1 << 15) && WITHIN(*b, 1 << 15));
    *a = (int32_t)any(-HALF - (1 << 15), HALF + (1 << 15));
    *b = (int32_t)any(-HALF - (1 << 15), HALF + (1 << 15));
}

void contract_split_centred(int32_t *a, int32_t *b, int32_t zeta)
{
    (void)zeta;
    REQUIRE(WITHIN(*a, THM_Q + 511) && WITHIN(*b, 1 << 15));
    *a = (int32_t)any(-HALF, HALF);
    *b = (int32_t)any(-HALF, HALF);
}

void prove_transform(void)
{
    thm_poly a;
    thm_ntt_portable(&a);
    EACH(t, REQUIRE(WITHIN(a.c[t], HALF)));
    QED;
}

void prove_inverse(void)
{
    thm_poly a;
    thm_inverse_ntt_portable(&a);
    EACH(t, REQUIRE(WITHIN(a.c[t], HALF)));
    QED;
}
