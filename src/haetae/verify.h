/* Verification (spec 8). in: the signature has the level's length */
#ifndef THM_VERIFY_H
#define THM_VERIFY_H

#include "haetae/matrix.h"
#include "thimble/status.h"

/* How many rows of w thm_verify_stored needs room for. */
#define THM_VERIFY_ROWS(k) (THM_MIN_STACK ? 1 : (k))

thimble_status thm_verify(const thm_params *p, const uint8_t *sig, const uint8_t *mu,
                          const uint8_t *pk);

/* From the whole matrix, as thm_matrix_store leaves it. */
__attribute__((nonnull)) thimble_status thm_verify_stored(const thm_params *p, const uint8_t *sig,
                                                          const uint8_t *mu, const uint8_t *stored,
                                                          thm_poly *rows);

#endif
