#define ONLY_KERNELS
#include "keccak/shake.c"
#include "sponge.h"

void prove_absorbing(void)
{
    thm_sponge sponge;
    size_t len = ANY_LENGTH;
    ASSUME(ABSORBING(&sponge));
    thm_shake_absorb(&sponge, len ? bytes(len) : NULL, len);
    REQUIRE(ABSORBING(&sponge));
    thm_shake_finish(&sponge);
    REQUIRE(SQUEEZING(&sponge));
    QED;
}

void prove_squeezing(void)
{
    thm_sponge sponge;
    size_t len = ANY_LENGTH;
    ASSUME(SQUEEZING(&sponge) && len % 8 == 0);
    thm_shake_squeeze(&sponge, bytes(len), len);
    REQUIRE(SQUEEZING(&sponge));
    thm_shake_seeded(&sponge, sponge.rate, bytes(32), 32, (uint16_t)nondet_number());
    REQUIRE(SQUEEZING(&sponge));
    QED;
}
