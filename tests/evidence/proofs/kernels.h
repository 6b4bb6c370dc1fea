/* The contracts of poly.c and ntt.c. */
#include "haetae/modq.h"
#include "haetae/poly.h"
#include "proof.h"

#define IS_CENTRED(x) (-(THM_Q - 1) / 2 <= (x) && (x) <= (THM_Q - 1) / 2)

static inline void any_poly(thm_poly *a)
{
    FILLS(a, sizeof *a);
}

void thm_ntt_portable(thm_poly *a)
{
    any_poly(a);
}

void thm_inverse_ntt_portable(thm_poly *a)
{
    any_poly(a);
    EACH(t, ASSUME(IS_CENTRED(a->c[t])));
}

size_t thm_mul_add_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    REQUIRE(count <= THM_N);
    READS(a, 2 * count);
    READS(b, 2 * count);
    WRITES(sum, 2 * count);
    return (size_t)any(0, (int64_t)count);
}

void thm_mul_add_all_portable(thm_coeff *sum, const uint8_t *a, const thm_coeff *b, size_t count)
{
    REQUIRE(count == THM_N);
    READS(a, 2 * count);
    READS(b, 2 * count);
    any_poly((thm_poly *)sum);
}

void thm_poly_mul_portable(thm_poly *a, const thm_poly *b)
{
    READS(b, sizeof *b);
    any_poly(a);
}

int64_t thm_poly_norm(const thm_poly *a)
{
    READS(a, sizeof *a);
    return any(0, INT64_C(1) << 38);
}
