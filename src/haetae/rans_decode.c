#include "base/bytes.h"
#include "haetae/rans.h"

bool thm_rans_decode_start(thm_rans_decoder *decoder, const uint8_t *stream, size_t len)
{
    *decoder = (thm_rans_decoder){thm_load32(stream), stream + 4, stream + len};
    return decoder->state >= THM_RANS_LEAST_STATE && decoder->state < THM_RANS_LEAST_STATE << 8;
}

void thm_rans_decode_portable(thm_rans_decoder *decoder, thm_poly *values,
                              const THM_FLASH thm_rans_table *table)
{
    uint32_t state = decoder->state;
    const uint8_t *next = decoder->next, *end = decoder->end;
    for (thm_coeff *value = values->c; value < values->c + THM_N; value++) {
        uint32_t slot = state % (1 << THM_RANS_SLOT_BITS);
        thm_rans_symbol symbol = THM_RANS_GUESS(table, slot);
        while (THM_UNLIKELY(slot - thm_rans_start(symbol) >= thm_rans_frequency(symbol)))
            symbol = table->symbol[thm_rans_number(symbol) + 1];
        *value = (int16_t)thm_rans_value(symbol);
        state = thm_rans_frequency(symbol) * (state >> THM_RANS_SLOT_BITS) +
                (slot - thm_rans_start(symbol));
        while (THM_UNLIKELY(state < THM_RANS_LEAST_STATE) && next < end)
            state = state << 8 | *next++;
    }
    decoder->state = state;
    decoder->next = next;
}

bool thm_rans_decode_finish(const thm_rans_decoder *decoder)
{
    return decoder->state == THM_RANS_LEAST_STATE && decoder->next == decoder->end;
}
