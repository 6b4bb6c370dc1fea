/* At each level: what reads a public key. */
#include "haetae/matrix.c"
#include "haetae/params.c"
#include "haetae/prepared.c"
#include "kernels.h"
#include "sponge.h"

void thm_uniform_draw(uint8_t *values, size_t count, size_t squeezed, thm_sponge *stream)
{
    REQUIRE(SQUEEZING(stream) && count == THM_N && squeezed == 0);
    FILLS(values, 2 * count);
}

void thm_uniform_mul_add(thm_coeff *sum, const thm_coeff *column, size_t count, thm_sponge *stream)
{
    REQUIRE(SQUEEZING(stream) && count == THM_N);
    READS(column, 2 * count);
    WRITES(sum, 2 * count);
}

/* ntt_steps.c shows that it takes anything. */
int32_t contract_thm_mul_fraction(int32_t a, int32_t fraction)
{
    (void)a, (void)fraction;
    return (int32_t)any(INT16_MIN, INT16_MAX);
}

void prove_entries(void)
{
    thm_poly sum, column;
    const uint8_t *pk = bytes(PARAMS.pk_bytes);
    for (size_t i = 0; i < PARAMS.k; i++)
        thm_matrix_first(&PARAMS, &sum, pk, i);
    thm_matrix_mul_add(&sum, &column, THM_N, pk, (uint16_t)nondet_number());
    QED;
}

void prove_preparing(void)
{
    thm_prepare(&PARAMS, bytes(thm_prepared_bytes(&PARAMS)), bytes(PARAMS.pk_bytes));
    QED;
}
