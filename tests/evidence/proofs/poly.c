#include "haetae/poly.c"
#include "proof.h"

/* ntt_steps.c shows that it takes anything. */
int32_t contract_thm_reduce(int32_t a)
{
    (void)a;
    return (int32_t)any(INT16_MIN, INT16_MAX);
}

/* ranges.c tries every pair. */
int64_t contract_thm_add_squares(int64_t acc, uint32_t pair)
{
    (void)pair;
    REQUIRE(0 <= acc && acc <= INT64_C(1) << 38);
    return acc + any(0, INT64_C(1) << 31);
}

void prove_products(void)
{
    thm_poly a, b;
    size_t count = (size_t)any(0, THM_N);
    REQUIRE(thm_mul_add_portable(bytes(2 * count), bytes(2 * count), bytes(2 * count), count) <=
            count);
    thm_mul_add_all_portable(a.c, bytes(2 * THM_N), b.c, THM_N);
    thm_poly_mul_portable(&a, &b);
    QED;
}

void prove_norm(void)
{
    thm_poly a;
    int64_t norm = thm_poly_norm(&a);
    REQUIRE(0 <= norm && norm <= INT64_C(1) << 38);
    QED;
}
