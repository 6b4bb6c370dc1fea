/* The secret s = (1, s1, s2) in its packed form. Components are numbered from 1 here. A width is 2
 * or 3, and `width` bytes hold a group of eight values. */
#ifndef THM_SECRET_H
#define THM_SECRET_H

#include "base/bytes.h"
#include "haetae/params.h"

/* False if a packed value cannot occur, as in erased flash, or all are zero, as in cleared RAM. */
bool thm_secret_is_well_formed(const thm_params *p, const uint8_t *sk);

void thm_secret_unpack_portable(thm_poly *out, const uint8_t *packed, unsigned width);
void thm_secret_unpack_avx2(thm_poly *out, const uint8_t *packed, unsigned width);

/* in: the key is well formed. out: in [-2, 2] */
static inline void thm_secret_read(const thm_params *p, thm_poly *out, const uint8_t *sk,
                                   size_t component)
{
    THM_ON_AVX2(thm_secret_unpack_avx2, thm_secret_unpack_portable)
    (out, sk + thm_secret_offset(p, component), thm_secret_width(p, component));
}

/* A word for each of `count` groups: its coefficients of s, or of -s, as signed nibbles. */
void thm_secret_nibbles_portable(uint32_t *out, const uint8_t *packed, unsigned width, bool negate,
                                 size_t count);
void thm_secret_nibbles_avx2(uint32_t *out, const uint8_t *packed, unsigned width, bool negate,
                             size_t count);

static THM_INLINE void thm_secret_nibbles(uint32_t *out, const uint8_t *packed, unsigned width,
                                          bool negate, size_t count)
{
    THM_ON_AVX2(thm_secret_nibbles_avx2, thm_secret_nibbles_portable)
    (out, packed, width, negate, count);
}

static THM_INLINE int32_t thm_nibble(uint32_t nibbles, unsigned j)
{
    return (int32_t)(nibbles << (28 - 4 * j)) >> 28;
}

/* Subtract b0 from a component of s2 (spec 3, step 3), which grows from 2 bits to 3 in place.
 * in: row is b - s2, within (q + 3) / 2 of zero */
void thm_secret_round_portable(uint8_t *packed, const thm_poly *row);
void thm_secret_round_avx2(uint8_t *packed, const thm_poly *row);

static THM_INLINE void thm_secret_round(uint8_t *packed, const thm_poly *row)
{
    THM_ON_AVX2(thm_secret_round_avx2, thm_secret_round_portable)(packed, row);
}

/* Give each value of a group 4 bits, in a word or a vector of words: move the upper half of the
 * group up, then that of each half, and of each quarter. */
#define THM_WIDEN_TO_NIBBLES(v, width) \
    do { \
        if ((width) == 2) { \
            (v) = ((v) | (v) << 8) & 0x00ff00ff; \
            (v) = ((v) | (v) << 4) & 0x0f0f0f0f; \
            (v) = ((v) | (v) << 2) & 0x33333333; \
        } else { \
            (v) += ((v)&0x00fff000) * 15; \
            (v) += ((v)&0x0fc00fc0) * 3; \
            (v) += (v)&0x38383838; \
        } \
    } while (0)

#endif
