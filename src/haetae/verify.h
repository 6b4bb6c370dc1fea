/* Verification (spec 8). */
#ifndef THM_VERIFY_H
#define THM_VERIFY_H

#include "haetae/params.h"

/* in: the signature has the level's length */
bool thm_verify(const thm_params *p, const uint8_t *sig, const uint8_t *mu, const uint8_t *pk);

#endif
