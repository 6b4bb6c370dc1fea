#include "wavelet/host/encode.h"

#if THM_WAVELET_HOST
#include "wavelet/codes.h"

thm_wave_encoder thm_wave_encode_start(uint8_t *out, thimble_wavelet_encoding encoding)
{
    return (thm_wave_encoder){.out = out, .group_trits = thm_wave_group_trits(encoding)};
}

static void put_code(thm_wave_encoder *e, uint32_t code, unsigned bits)
{
    e->bits = e->bits << bits | code;
    for (e->bit_count += bits; e->bit_count >= 8; e->bit_count -= 8)
        e->out[e->len++] = (uint8_t)(e->bits >> (e->bit_count - 8));
}

static THM_INLINE void put_group(thm_wave_encoder *e, thm_trits group)
{
    if (e->group_trits == THM_BYTE_TRITS) {
        e->out[e->len++] =
            (uint8_t)(thm_wave_bits_in_base_3[group.l] + thm_wave_bits_in_base_3[group.h]);
        return;
    }
    const thm_wave_code *code = e->group_trits == 3 ? thm_wave_3tmr : thm_wave_2tmr;
    while (code->group != (group.l | group.h << 4))
        code++;
    put_code(e, (code->end - 1u) >> (THM_CODE_BITS - code->bits), code->bits);
}

void thm_wave_encode(thm_wave_encoder *e, thm_trits trits, unsigned count)
{
    unsigned size = e->group_trits;
    trits = thm_trits_append(e->pending, e->pending_count, trits);
    for (count += e->pending_count; count >= size; count -= size) {
        put_group(e, thm_trits_first(trits, size));
        trits = thm_trits_after(trits, size);
    }
    e->pending = trits;
    e->pending_count = count;
}

size_t thm_wave_encode_finish(thm_wave_encoder *e)
{
    if (e->pending_count != 0)
        put_group(e, e->pending);
    put_code(e, 0, (8 - e->bit_count) % 8);
    return e->len;
}

#endif
