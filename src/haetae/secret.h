/* The secret s = (1, s1, s2) in its packed form. Components are numbered from 1 here. */
#ifndef THM_SECRET_H
#define THM_SECRET_H

#include "haetae/params.h"

/* out: in [-2, 2], if the key is well formed */
void thm_secret_read(const thm_params *p, thm_poly *out, const uint8_t *sk, size_t component);

/* Destroys s. */
void thm_secret_write(const thm_params *p, uint8_t *sk, size_t component, thm_poly *s);

/* False if some packed value cannot occur, as in erased flash, or all are zero, as in cleared RAM.
 */
bool thm_secret_is_well_formed(const thm_params *p, const uint8_t *sk);

/* The eight packed values that `width` bytes hold. in: width is 2 or 3 */
static THM_INLINE uint32_t thm_secret_eight(const uint8_t *packed, unsigned width)
{
    uint32_t values = packed[0] | (uint32_t)packed[1] << 8;
    return width == 3 ? values | (uint32_t)packed[2] << 16 : values;
}

#endif
