#include "wavelet/decode.h"

#include "wavelet/codes.h"

void thm_wave_decode_start(thm_wave_decoder *d, const uint8_t *bytes, size_t len,
                           thimble_wavelet_encoding encoding)
{
    *d = (thm_wave_decoder){
        .bytes = bytes, .len = len, .group_trits = (uint8_t)thm_wave_group_trits(encoding)};
}

static THM_INLINE uint32_t byte_at(const thm_wave_decoder *d, uint32_t offset)
{
    return offset < d->len ? d->bytes[offset] : 0;
}

static THM_INLINE unsigned peek_code(const thm_wave_decoder *d)
{
    uint32_t at = d->bits_read / 8;
    uint32_t window = byte_at(d, at) << 16 | byte_at(d, at + 1) << 8 | byte_at(d, at + 2);
    return (unsigned)(window >> (24 - THM_CODE_BITS - d->bits_read % 8)) % (1u << THM_CODE_BITS);
}

static THM_INLINE thm_trits next_group(thm_wave_decoder *d)
{
    if (d->group_trits == THM_BYTE_TRITS) {
        unsigned byte = (unsigned)byte_at(d, d->bits_read / 8);
        d->bits_read += 8;
        d->malformed |= byte >= THM_BYTE_VALUES;
        return thm_trits_of_byte(byte < THM_BYTE_VALUES ? byte : 0);
    }
    const THM_FLASH thm_wave_code *code = d->group_trits == 3 ? thm_wave_3tmr : thm_wave_2tmr;
    for (unsigned next = peek_code(d); next >= code->end;)
        code++;
    d->bits_read += code->bits;
    return (thm_trits){code->group & 15u, code->group >> 4};
}

thm_trits thm_wave_decode(thm_wave_decoder *d, unsigned count)
{
    thm_trits trits = d->pending;
    unsigned have = d->pending_count;
    for (; have < count; have += d->group_trits)
        trits = thm_trits_append(trits, have, next_group(d));
    d->pending = thm_trits_after(trits, count);
    d->pending_count = (uint8_t)(have - count);
    return thm_trits_first(trits, count);
}

bool thm_wave_decode_finish(const thm_wave_decoder *d)
{
    /* What is pending was appended, and what can be peeked is filling. */
    return !d->malformed && (d->bits_read + 7) / 8 == d->len && d->pending.l == 0 &&
           peek_code(d) == 0;
}
