#include "haetae/pack.h"

void thm_pack(uint8_t *out, const thm_poly *a, unsigned width)
{
    uint32_t pending = 0;
    unsigned count = 0;
    for (size_t t = 0; t < THM_N; t++) {
        pending |= (uint32_t)(uint16_t)a->c[t] << count;
        count += width;
        if (count >= 16) {
            thm_store16(out, (uint16_t)pending);
            out += 2;
            pending >>= 16;
            count -= 16;
        }
    }
}

void thm_unpack_bits(thm_poly *a, const uint8_t in[THM_N / 8])
{
    for (size_t i = 0; i < THM_N / 8; i++) {
        uint32_t bits = in[i];
        THM_UNROLL(2)
        for (size_t j = 0; j < 8; j++)
            a->c[8 * i + j] = (int16_t)(bits >> j & 1);
    }
}

void thm_pack_parity(uint8_t out[THM_N / 8], const thm_poly *a)
{
    for (size_t i = 0; i < THM_N / 8; i++) {
        uint32_t bits = 0;
        THM_UNROLL(2)
        for (size_t j = 0; j < 8; j++)
            bits |= ((uint32_t)a->c[8 * i + j] & 1) << j;
        out[i] = (uint8_t)bits;
    }
}
