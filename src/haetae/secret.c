#include "haetae/secret.h"

void thm_secret_read(const thm_params *p, thm_poly *out, const uint8_t *sk, size_t component)
{
    const uint8_t *packed = sk + thm_secret_offset(p, component);
    unsigned width = thm_secret_width(p, component);
    for (thm_coeff *at = out->c; at < out->c + THM_N; at += 8, packed += width) {
        uint32_t nibbles = thm_secret_nibbles(packed, width, false);
#pragma GCC unroll 8
        for (unsigned j = 0; j < 8; j++)
            at[j] = (int16_t)thm_nibble(nibbles, j);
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
            uint32_t values = thm_secret_eight(packed, width);
            too_large |= values & top_bits & (values << 1 | values << (width - 1));
            any |= values;
        }
    }
    int32_t well_formed = thm_mask_zero(too_large) & ~thm_mask_zero(any);
    /* Public: the verdict is the same for every honest key. */
    THM_DECLASSIFY(&well_formed, sizeof well_formed);
    return well_formed != 0;
}
