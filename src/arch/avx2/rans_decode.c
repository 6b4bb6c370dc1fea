/* thm_rans_decode of haetae/rans.h, with a table of every slot and no branch that is hard to
 * predict. Nothing here is secret. */
#include "haetae/rans.h"

#if THM_AVX2
#include "arch/avx2/vector.h"

enum { SLOTS = 1 << THM_RANS_SLOT_BITS };

/* Each slot gets its symbol's frequency, its place in that symbol, and the value in the top bits.
 */
static THM_INLINE void fill(uint16_t frequencies[SLOTS + 16], int16_t rest[SLOTS + 16],
                            const thm_rans_table *table)
{
    const vector places = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (size_t n = 0; n <= 2 * (size_t)table->radius; n++) {
        thm_rans_symbol symbol = table->symbol[n];
        uint32_t start = thm_rans_start(symbol), frequency = thm_rans_frequency(symbol);
        vector next =
            _mm256_add_epi16(places, _mm256_set1_epi16((int16_t)(thm_rans_value(symbol) * SLOTS)));
        for (uint32_t slot = start; slot < start + frequency; slot += 16) {
            store(frequencies + slot, _mm256_set1_epi16((int16_t)frequency));
            store(rest + slot, next);
            next = _mm256_add_epi16(next, _mm256_set1_epi16(16));
        }
    }
}

void thm_rans_decode_avx2(thm_rans_decoder *decoder, thm_poly *values, const thm_rans_table *table)
{
    uint16_t frequencies[SLOTS + 16];
    int16_t rest[SLOTS + 16];
    fill(frequencies, rest, table);
    uint32_t state = decoder->state;
    const uint8_t *next = decoder->next, *end = decoder->end;
    for (size_t t = 0; t < THM_N; t++) {
        uint32_t slot = state % SLOTS;
        values->c[t] = (int16_t)(rest[slot] >> THM_RANS_SLOT_BITS);
        uint32_t frequency = frequencies[slot], place = (uint32_t)rest[slot] % SLOTS,
                 high = state >> THM_RANS_SLOT_BITS;
        state = frequency * high + place;
        if (THM_UNLIKELY(state < THM_RANS_LEAST_STATE >> 8 || next == end)) {
            while (state < THM_RANS_LEAST_STATE && next < end)
                state = state << 8 | *next++;
            continue;
        }
        /* If the state is too small, take a byte. A compiler would branch. */
        __asm__("cmp %3, %0\n\tcmovb %2, %0\n\tadc $0, %1"
                : "+r"(state), "+r"(next)
                : "r"(state << 8 | *next), "i"(THM_RANS_LEAST_STATE)
                : "cc");
    }
    decoder->state = state;
    decoder->next = next;
}

#endif
