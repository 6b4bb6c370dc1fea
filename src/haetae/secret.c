#include "haetae/secret.h"

#include "base/bytes.h"

static THM_INLINE uint32_t load_group(const uint8_t *packed, unsigned width)
{
    uint32_t values = thm_load16(packed);
    return width == 3 ? values | (uint32_t)packed[2] << 16 : values;
}

static THM_INLINE uint32_t widen_group(const uint8_t *packed, unsigned width)
{
    uint32_t values = load_group(packed, width);
    THM_WIDEN_TO_NIBBLES(values, width);
    return values;
}

void thm_secret_nibbles_portable(uint32_t *out, const uint8_t *packed, unsigned width, bool negate,
                                 size_t count)
{
    /* A coefficient is width - 1 less its packed value. The 8 stops borrows between nibbles. */
    const uint32_t eights = 0x88888888, sign = negate ? 1 : UINT32_MAX;
    const uint32_t offset = eights - sign * (width - 1) * UINT32_C(0x11111111);
    for (size_t i = 0; width == 2 && i < count; i++)
        out[i] = (offset + sign * widen_group(packed + 2 * i, 2)) ^ eights;
    for (size_t i = 0; width == 3 && i < count; i++)
        out[i] = (offset + sign * widen_group(packed + 3 * i, 3)) ^ eights;
}

void thm_secret_unpack_portable(thm_poly *out, const uint8_t *packed, unsigned width)
{
    if (width == 3) {
        for (thm_coeff *at = out->c; at < out->c + THM_N; packed += 3) {
            uint32_t values = load_group(packed, 3);
            for (unsigned j = 0; j < 8; j++, values >>= 3)
                *at++ = (int16_t)(2 - (int32_t)(values & 7));
        }
        return;
    }
    for (thm_coeff *at = out->c; at < out->c + THM_N; at += 8, packed += 2) {
        uint32_t values =
            thm_load16(packed) ^ 0x5555u; /* 1 - value, in 2 bits of two's complement */
        THM_UNROLL(8)
        for (unsigned j = 0; j < 8; j++)
            at[j] = (int16_t)((int32_t)(values << (30 - 2 * j)) >> 30);
    }
}

/* The end comes first, since the values grow. */
void thm_secret_round_portable(uint8_t *packed, const thm_poly *row)
{
    for (size_t group = THM_N / 8; group-- > 0;) {
        /* Eight at once, in 3 bits each. As q mod 4 is 1, adding q to a negative b adds 1 mod 4. */
        uint32_t narrow = load_group(packed + 2 * group, 2), wide = 0, b_mod_4 = 0;
        THM_UNROLL(8)
        for (size_t j = 0; j < 8; j++) {
            uint32_t value = narrow >> 2 * j & 3;
            uint32_t b = (uint32_t)(row->c[8 * group + j] + 1 - (int32_t)value);
            b_mod_4 += ((b + (b >> 31)) & 3) << 3 * j;
            wide += value << 3 * j;
        }
        const uint32_t ones = 0x249249, odd = b_mod_4 & ones;
        wide += ones + odd - 2 * (odd & b_mod_4 >> 1);
        thm_store16(packed + 3 * group, (uint16_t)wide);
        packed[3 * group + 2] = (uint8_t)(wide >> 16);
    }
}

bool thm_secret_is_well_formed(const thm_params *p, const uint8_t *sk)
{
    uint32_t too_large = 0, any = 0;
    for (size_t component = 1; component < thm_components(p); component++) {
        const uint8_t *packed = sk + thm_secret_offset(p, component);
        unsigned width = thm_secret_width(p, component);
        uint32_t top_bits = width == 2 ? 0xaaaa : 0x924924;
        for (size_t i = 0; i < THM_N / 8; i++, packed += width) {
            /* The greatest value is the top bit alone. */
            uint32_t values = load_group(packed, width);
            too_large |= values & top_bits & (values << 1 | values << (width - 1));
            any |= values;
        }
    }
    int32_t well_formed = thm_mask_zero(too_large) & ~thm_mask_zero(any);
    /* Public: the verdict is the same for every honest key. */
    THM_DECLASSIFY(well_formed);
    return well_formed != 0;
}
