#include "haetae/ternary.h"

#include "base/ct.h"
#include "base/wipe.h"

/* in:  byte < 243, secret
 * out: 1 - s for its five digits, in 2 bits each */
static uint32_t five_values(uint32_t byte)
{
    uint32_t digits = 0;
#pragma GCC unroll 5
    for (unsigned shift = 0; shift < 10; shift += 2) {
        uint32_t third = byte * 171 >> 9;
        digits |= (byte - 3 * third) << shift;
        byte = third;
    }
    /* Digits 0, 1 and 2 stand for 0, 1 and -1, so they become 1, 0 and 2. */
    return digits ^ (~digits >> 1 & 0x155);
}

void thm_ternary(uint8_t packed[THM_N / 4], thm_sponge *stream)
{
    const uint8_t *end = packed + THM_N / 4;
    uint8_t lane[THM_LANE_BYTES];
    uint32_t pending = 0;
    unsigned count = 0;
    for (size_t i = 0; packed < end; i = (i + 1) % sizeof lane) {
        if (i == 0)
            thm_shake_squeeze(stream, lane, sizeof lane);
        int32_t kept = thm_mask_negative(lane[i] - 243);
        /* Public: a skipped byte is independent of those that are kept. */
        THM_DECLASSIFY(&kept, sizeof kept);
        if (!kept)
            continue;
        pending |= five_values(lane[i]) << count;
        for (count += 10; count >= 8 && packed < end; count -= 8, pending >>= 8)
            *packed++ = (uint8_t)pending;
    }
    thm_wipe(lane, sizeof lane);
}
