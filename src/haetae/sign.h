/* Signing (spec 6). */
#ifndef THM_SIGN_H
#define THM_SIGN_H

#include "haetae/attempt.h"

/* More than one attempt in seven succeeds, so an honest key meets this cap with probability below
 * (6/7)^1024 < 2^-227. It also keeps n below 2^16. */
enum { THM_MAX_ATTEMPTS = 1024 };

/* False if the key is malformed or meets the cap; the signature buffer may then hold secrets.
 * in: sig and sk do not overlap; mu and rnd do not lie in sig */
bool thm_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu, const uint8_t *rnd,
              const uint8_t *sk);

/* Step 6, with step 6 of spec 5.2 folded in, since both go on to the next n. Returns a mask. */
int32_t thm_sign_rejects(const thm_params *p, const thm_products *products, uint32_t flags);

#endif
