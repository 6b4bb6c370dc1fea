#include "base/bytes.h"
#include "haetae/rans.h"

bool thm_rans_encode(thm_rans_encoder *encoder, const thm_poly *values,
                     const THM_FLASH thm_rans_table *table)
{
    const int radius = table->radius;
    uint32_t state = encoder->state;
    for (size_t t = THM_N; t-- > 0;) {
        int value = values->c[t];
        if (value < -radius || value > radius)
            return false;
        int number = table->zero + value;
        thm_rans_symbol symbol = table->symbol[number < 0 ? number + 2 * radius + 1 : number];
        uint32_t start = thm_rans_start(symbol), frequency = thm_rans_frequency(symbol);
        for (; state >= frequency << (31 - THM_RANS_SLOT_BITS); state >>= 8) {
            if (encoder->next == encoder->limit)
                return false;
            *--encoder->next = (uint8_t)state;
        }
        state = (state / frequency << THM_RANS_SLOT_BITS) + state % frequency + start;
    }
    encoder->state = state;
    return true;
}

bool thm_rans_encode_finish(thm_rans_encoder *encoder)
{
    if (encoder->next - encoder->limit < 4)
        return false;
    encoder->next -= 4;
    thm_store32(encoder->next, encoder->state);
    return true;
}
