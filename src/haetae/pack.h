/* Polynomials as bit strings: value t in bits [t width, (t + 1) width). */
#ifndef THM_PACK_H
#define THM_PACK_H

#include "base/bytes.h"
#include "haetae/poly.h"

/* Writes 32 width bytes, which may be the polynomial's own.
 * in: width <= 16; each coefficient, read as unsigned, is below 2^width */
void thm_pack(uint8_t *out, const thm_poly *a, unsigned width);

void thm_unpack_bits(thm_poly *a, const uint8_t in[THM_N / 8]);

/* The low bit of each coefficient. */
void thm_pack_parity(uint8_t out[THM_N / 8], const thm_poly *a);

#endif
