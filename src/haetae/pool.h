/* Offline and online signing (spec 10): a stack of attempts that have been committed to.
 *
 * The caller's memory has any alignment, and holds a header and as many attempts as fit. */
#ifndef THM_POOL_H
#define THM_POOL_H

#include "haetae/params.h"
#include "thimble/status.h"

/* Zero the memory and make it an empty pool. */
thimble_status thm_pool_start(const thm_params *p, void *memory, size_t len, const uint8_t *sk);

/* 0 if the memory is not a pool of that level. */
size_t thm_pool_count(const thm_params *p, const void *memory, size_t len);

thimble_status thm_pool_fill(const thm_params *p, void *memory, size_t len, size_t wanted,
                             const uint8_t *rnd, const uint8_t *sk);

/* On failure the signature buffer may hold secrets. in: it overlaps nothing else */
thimble_status thm_pool_sign(const thm_params *p, uint8_t *sig, const uint8_t *mu, void *memory,
                             size_t len, const uint8_t *sk);

#endif
