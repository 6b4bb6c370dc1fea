/* Polynomials as bit strings: value t in bits [t width, (t + 1) width). */
#ifndef THM_PACK_H
#define THM_PACK_H

#include "base/bytes.h"
#include "haetae/poly.h"

/* Writes 32 width bytes, which may be the polynomial's own.
 * in: width <= 16; each coefficient, read as unsigned, is below 2^width */
void thm_pack(uint8_t *out, const thm_poly *a, unsigned width);

/* Reads what thm_pack wrote, a value at a time, and never past its end. */
typedef struct {
    const uint8_t *next;
    uint32_t pending;
    unsigned count;
} thm_bit_reader;

/* in: width <= 16 */
static THM_INLINE uint32_t thm_read_bits(thm_bit_reader *reader, unsigned width)
{
    if (reader->count < width) {
        reader->pending |= (uint32_t)thm_load16(reader->next) << reader->count;
        reader->next += 2;
        reader->count += 16;
    }
    uint32_t value = reader->pending & ((UINT32_C(1) << width) - 1);
    reader->pending >>= width;
    reader->count -= width;
    return value;
}

void thm_unpack_bits(thm_poly *a, const uint8_t in[THM_N / 8]);

/* The low bit of each coefficient. */
void thm_pack_parity(uint8_t out[THM_N / 8], const thm_poly *a);

#endif
