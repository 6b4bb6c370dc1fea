#include "haetae/uniform.h"

#include "base/bytes.h"
#include "haetae/modq.h"
#include "haetae/params.h"

void thm_uniform_start(thm_uniform *stream, const uint8_t *seed_a, uint16_t n, thm_tail tail)
{
    thm_shake_seeded(&stream->sponge, THM_SHAKE128, seed_a, THM_SEED_A_BYTES, n);
    stream->tail = tail;
    stream->first = 0;
    stream->count = 0;
}

/* Move the values below q to the front, and count them. */
static size_t keep_below_q(uint8_t *values, size_t len)
{
    uint8_t *kept = values;
    for (const uint8_t *lane = values; lane < values + len; lane += THM_LANE_BYTES) {
#pragma GCC unroll 4
        for (size_t i = 0; i < THM_LANE_BYTES; i += 2) {
            uint16_t value = thm_load16(lane + i);
            thm_store16(kept, value);
            kept += value < THM_Q ? 2 : 0;
        }
    }
    return (size_t)(kept - values) / 2;
}

bool thm_uniform_next(thm_uniform *stream)
{
    stream->first += stream->count;
    size_t left = THM_N - stream->first;
    if (left == stream->tail.count || left == 0) {
        stream->values = stream->tail.values;
        stream->count = left;
        return left != 0;
    }
    /* No lane more than may be needed, since it could cost a permutation. */
    size_t wanted = left - stream->tail.count;
    size_t len = thm_min_size((wanted + 3) / 4 * THM_LANE_BYTES, sizeof stream->buffer);
    thm_shake_squeeze(&stream->sponge, stream->buffer, len);
    stream->values = stream->buffer;
    stream->count = thm_min_size(keep_below_q(stream->buffer, len), wanted);
    return true;
}
