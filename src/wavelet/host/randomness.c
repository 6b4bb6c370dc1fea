#include "wavelet/host/randomness.h"

#if THM_WAVELET_HOST
#include "base/wipe.h"
#include "wavelet/hash.h"

void thm_random_start(thm_wave_random *r, const uint8_t *seed, uint8_t tag, const uint8_t *rest,
                      size_t len)
{
    thm_shake_start(&r->sponge, THM_SHAKE256);
    thm_shake_absorb(&r->sponge, seed, THIMBLE_WAVELET_SEED_BYTES);
    thm_shake_absorb(&r->sponge, &tag, 1);
    thm_shake_absorb(&r->sponge, rest, len);
    thm_shake_finish(&r->sponge);
    r->values_left = 0;
}

void thm_random_start_at(thm_wave_random *r, const uint8_t *seed, uint8_t tag, size_t i)
{
    uint8_t index[2];
    thm_store16(index, (uint16_t)i);
    thm_random_start(r, seed, tag, index, sizeof index);
}

uint64_t thm_random_bits(thm_wave_random *r)
{
    uint8_t lane[THM_LANE_BYTES];
    thm_shake_squeeze(&r->sponge, lane, sizeof lane);
    return thm_load64(lane);
}

size_t thm_random_up_to(thm_wave_random *r, size_t most)
{
    size_t mask = most, value;
    for (unsigned shift = 1; shift < 16; shift *= 2)
        mask |= mask >> shift;
    do {
        if (r->values_left == 0) {
            r->lane = thm_random_bits(r);
            r->values_left = 4;
        }
        value = (size_t)(r->lane & mask);
        r->lane >>= 16;
        r->values_left--;
    } while (value > most);
    return value;
}

/* Each is drawn from all that are left. Drawing from fewer still verifies, and leaks the key. */
void thm_random_choose(thm_wave_random *r, uint16_t *list, size_t len, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t j = i + thm_random_up_to(r, len - 1 - i);
        uint16_t chosen = list[j];
        list[j] = list[i];
        list[i] = chosen;
    }
}

void thm_random_trits(thm_wave_random *r, thm_chunk *out, size_t stride, size_t count)
{
    thm_trits words[8 * THM_CHUNKS(THM_WAVE_M)] = {{0, 0}};
    thm_wave_draw_trits((thm_trit_writer){.out = words}, &r->sponge, (unsigned)count);
    for (size_t i = 0; i < THM_CHUNKS(count); i++)
        out[i * stride] = thm_chunk_of_words(&words[8 * i]);
    thm_wipe(words, sizeof words);
}

void thm_random_signs(thm_wave_random *r, thm_chunk *vector, size_t chunks)
{
    for (size_t i = 0; i < chunks * THM_CHUNK_WORDS; i++)
        vector[i / 4].h[i % 4] = vector[i / 4].l[i % 4] & thm_random_bits(r);
}

#endif
