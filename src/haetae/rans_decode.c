#include "base/bytes.h"
#include "haetae/rans.h"

bool thm_rans_decode_start(thm_rans_decoder *decoder, const uint8_t *stream, size_t len)
{
    *decoder = (thm_rans_decoder){thm_load32(stream), stream + 4, stream + len};
    return decoder->state >= THM_RANS_LEAST_STATE && decoder->state < THM_RANS_LEAST_STATE << 8;
}

void thm_rans_decode(thm_rans_decoder *decoder, thm_poly *values, const thm_rans_table *table)
{
    uint32_t state = decoder->state;
    const uint8_t *next = decoder->next, *end = decoder->end;
    for (size_t t = 0; t < THM_N; t++) {
        uint32_t slot = state % (1 << THM_RANS_SLOT_BITS);
        size_t symbol = table->guess[slot / THM_RANS_SLOTS_A_GUESS];
        while (THM_UNLIKELY(slot >= table->start[symbol + 1]))
            symbol++;
        uint32_t start = table->start[symbol], frequency = table->start[symbol + 1] - start;
        values->c[t] = (int16_t)table->value[symbol];
        state = frequency * (state >> THM_RANS_SLOT_BITS) + slot - start;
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
