/* The secret s = (1, s1, s2) in its packed form. Components are numbered from 1 here. */
#ifndef THM_SECRET_H
#define THM_SECRET_H

#include "base/bytes.h"
#include "haetae/params.h"

/* out: in [-2, 2], if the key is well formed */
void thm_secret_read(const thm_params *p, thm_poly *out, const uint8_t *sk, size_t component);

/* False if some packed value cannot occur, as in erased flash, or all are zero, as in cleared RAM.
 */
bool thm_secret_is_well_formed(const thm_params *p, const uint8_t *sk);

/* The eight packed values that `width` bytes hold. in: width is 2 or 3 */
static THM_INLINE uint32_t thm_secret_eight(const uint8_t *packed, unsigned width)
{
    uint32_t values = thm_load16(packed);
    return width == 3 ? values | (uint32_t)packed[2] << 16 : values;
}

/* The same eight, as coefficients of s or of -s, in 4 bits of two's complement each. */
static THM_INLINE uint32_t thm_secret_nibbles(const uint8_t *packed, unsigned width, bool negate)
{
    /* Move the upper half of each group up, for groups of 8, 4 and 2. */
    uint32_t v = thm_secret_eight(packed, width);
    if (width == 2) {
        v = (v | v << 8) & 0x00ff00ff;
        v = (v | v << 4) & 0x0f0f0f0f;
        v = (v | v << 2) & 0x33333333;
    } else {
        v += (v & 0x00fff000) * 15;
        v += (v & 0x0fc00fc0) * 3;
        v += v & 0x38383838;
    }
    /* The offset of 8 stops borrows between nibbles. */
    uint32_t bias = (width - 1) * UINT32_C(0x11111111), offset = 0x88888888;
    return (offset + (negate ? v - bias : bias - v)) ^ offset;
}

static THM_INLINE int32_t thm_nibble(uint32_t nibbles, unsigned j)
{
    return (int32_t)(nibbles << (28 - 4 * j)) >> 28;
}

#endif
