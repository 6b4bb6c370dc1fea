/* Key generation (spec 3), and the test that a key could have come from it. */
#ifndef THM_KEYGEN_H
#define THM_KEYGEN_H

#include "haetae/params.h"

/* in: pk and sk do not overlap; the seed may lie in either */
void thm_keygen(const thm_params *p, uint8_t *pk, uint8_t *sk, const uint8_t *seed);

bool thm_key_is_sound(const thm_params *p, const uint8_t *sk);

#endif
