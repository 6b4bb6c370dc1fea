/* Prepared public keys, in the format of spec 11. Nothing here is secret. */
#ifndef THM_PREPARED_H
#define THM_PREPARED_H

#include "haetae/matrix.h"
#include "thimble/haetae.h"

/* in: they do not overlap */
void thm_prepare(const thm_params *p, uint8_t *prepared, const uint8_t *pk);

size_t thm_prepared_bytes(const thm_params *p);

/* THIMBLE_OK if it is a whole prepared key of this version and level. It may be NULL. */
thimble_status thm_prepared_check(const thm_params *p, const uint8_t *prepared);

/* in, for these three: it passed that check */
const uint8_t *thm_prepared_seed_a(const uint8_t *prepared);
const uint8_t *thm_prepared_sponge(const uint8_t *prepared);
const uint8_t *thm_prepared_matrix(const uint8_t *prepared);

#endif
