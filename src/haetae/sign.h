/* Signing (spec 6). */
#ifndef THM_SIGN_H
#define THM_SIGN_H

#include "haetae/attempt.h"

/* More than one attempt in seven succeeds, so an honest key meets this cap with probability below
 * (6/7)^1024 < 2^-227. It also keeps n below 2^16. */
enum { THM_MAX_ATTEMPTS = 1024 };

/* The most workspace that is of use, at any alignment. */
#define THM_WORK_BYTES(k, l) \
    (4 + ((k) + (l)) * sizeof(thm_cached) + (size_t)THM_ENTRY_BYTES * (k) * (l))

/* False if the key is malformed or meets the cap; the signature buffer may then hold secrets. The
 * workspace, of any length and alignment, always does.
 * in: sig, sk and the workspace do not overlap; mu lies in neither output */
bool thm_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu, const uint8_t *rnd,
              const uint8_t *sk);
bool thm_sign_fast(const thm_params *p, uint8_t *sig, const uint8_t *mu, const uint8_t *rnd,
                   const uint8_t *sk, void *work, size_t work_len);

/* Step 1: seedY is the start of SHAKE256(K || rnd || label). */
void thm_sign_seed(thm_attempt *a, const uint8_t *rnd, const uint8_t *label, size_t label_len);

#endif
