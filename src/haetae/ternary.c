#include "haetae/ternary.h"

#include "base/ct.h"
#include "base/wipe.h"

/* in:  two bytes below 243, in the halves of a word; secret
 * out: in each half, 1 - s for the byte's five digits, in 2 bits each */
static THM_INLINE uint32_t ten_values(uint32_t bytes)
{
    uint32_t digits = 0;
    THM_UNROLL(4)
    for (unsigned shift = 0; shift < 8; shift += 2) {
        uint32_t thirds = bytes * 171 >> 9 & 0x007f007f;
        digits += (bytes - 3 * thirds) << shift;
        bytes = thirds;
    }
    digits += bytes << 8;
    /* Digits 0, 1 and 2 stand for 0, 1 and -1, so they become 1, 0 and 2. */
    return digits ^ (~digits >> 1 & 0x01550155);
}

void thm_ternary(uint8_t packed[THM_N / 4], thm_sponge *stream)
{
    /* Four bytes give five packed ones, so 52 are a few more than is needed. */
    enum { WANTED = 52, FIRST_READ = 7 * THM_LANE_BYTES };
    uint8_t bytes[WANTED + THM_LANE_BYTES];
    size_t count = 0;
    while (count < WANTED) {
        size_t len = count == 0 ? FIRST_READ : THM_LANE_BYTES, end = count + len;
        thm_shake_squeeze(stream, bytes + count, len);
        for (size_t i = count; i < end; i++) {
            uint8_t byte = bytes[i];
            int32_t kept = thm_mask_negative(byte - 243);
            /* Public: a skipped byte is independent of those that are kept. */
            THM_DECLASSIFY(kept);
            bytes[count] = byte;
            count += (size_t)(kept & 1);
        }
    }
    for (size_t i = 0; i < WANTED / 4; i++) {
        uint32_t four = thm_load32(bytes + 4 * i);
        uint32_t even = ten_values(four & 0x00ff00ff), odd = ten_values(four >> 8 & 0x00ff00ff);
        thm_store32(packed + 5 * i,
                    (even & 0x3ff) | (odd & 0x3ff) << 10 | even >> 16 << 20 | odd >> 16 << 30);
        if (5 * i + 4 < THM_N / 4)
            packed[5 * i + 4] = (uint8_t)(odd >> 18);
    }
    thm_wipe(bytes, sizeof bytes);
}
