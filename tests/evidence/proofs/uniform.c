#include "haetae/uniform.c"
#include "kernels.h"
#include "sponge.h"

size_t contract_thm_keep_below_q_portable(uint8_t *values, size_t count)
{
    REQUIRE(count <= THM_N);
    FILLS(values, 2 * count);
    return (size_t)any(0, (int64_t)count);
}

void prove_thm_keep_below_q_portable(void)
{
    size_t count = (size_t)any(0, THM_N);
    REQUIRE(thm_keep_below_q_portable(bytes(2 * count), count) <= count);
    QED;
}

void prove_drawing(void)
{
    thm_sponge stream;
    ASSUME(SQUEEZING(&stream));
    thm_uniform_draw(bytes(2 * THM_N), THM_N, 0, &stream);
    QED;
}

void prove_multiplying(void)
{
    thm_sponge stream;
    ASSUME(SQUEEZING(&stream));
    thm_uniform_mul_add(bytes(2 * THM_N), bytes(2 * THM_N), THM_N, &stream);
    QED;
}
