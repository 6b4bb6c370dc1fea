/* At each level. */
#include "haetae/challenge.c"
#include "haetae/pack.c"
#include "haetae/params.c"
#include "sponge.h"

void prove_challenge(void)
{
    thm_poly w1;
    thm_sponge transcript;
    uint8_t c[THM_BITS_BYTES], parity[THM_BITS_BYTES];
    ASSUME(ABSORBING(&transcript));
    thm_pack_parity(parity, &w1);
    thm_challenge_absorb(&PARAMS, &transcript, &w1);
    REQUIRE(ABSORBING(&transcript));
    thm_challenge_finish(&PARAMS, c, &transcript, parity, bytes(THM_MU_BYTES));
    QED;
}
