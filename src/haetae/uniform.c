#include "haetae/uniform.h"

#include "haetae/modq.h"

enum { LANE_VALUES = THM_LANE_BYTES / 2, CHUNK_LANES = 11 /* half a block */ };

/* Copy the values that are below q from `in` to `out`, which may be the same, and count them. */
static size_t keep_below_q(uint8_t *out, const uint8_t *in, size_t count)
{
    uint8_t *next = out;
    for (const uint8_t *end = in + 2 * count; in < end; in += 2) {
        uint16_t value = thm_load16(in);
        if (THM_UNLIKELY(value >= THM_Q))
            continue;
        thm_store16(next, value);
        next += 2;
    }
    return (size_t)(next - out) / 2;
}

void thm_uniform_draw(uint8_t *values, size_t count, thm_sponge *stream)
{
    while (count >= LANE_VALUES) {
        size_t lanes = count / LANE_VALUES;
        thm_shake_squeeze(stream, values, lanes * THM_LANE_BYTES);
        size_t kept = keep_below_q(values, values, lanes * LANE_VALUES);
        values += 2 * kept;
        count -= kept;
    }
    while (count != 0) {
        uint8_t lane[THM_LANE_BYTES];
        thm_shake_squeeze(stream, lane, sizeof lane);
        size_t kept = thm_min_size(keep_below_q(lane, lane, LANE_VALUES), count);
        thm_copy(values, lane, 2 * kept);
        values += 2 * kept;
        count -= kept;
    }
}

/* Use up to `wanted` values from the present block, and return how many. The buffer is in a frame
 * of its own so that it shares its place on the stack with the permutation's. */
static THM_NOINLINE size_t mul_add_chunk(thm_coeff *sum, const thm_coeff *column, size_t wanted,
                                         thm_sponge *stream)
{
    uint8_t chunk[CHUNK_LANES * THM_LANE_BYTES];
    size_t lanes = thm_min_size((wanted + LANE_VALUES - 1) / LANE_VALUES, CHUNK_LANES);
    size_t count = thm_shake_take(stream, chunk, lanes * THM_LANE_BYTES) / 2;
    if (count > wanted)
        count = thm_min_size(keep_below_q(chunk, chunk, count), wanted);
    return thm_mul_add(sum, chunk, column, count);
}

void thm_uniform_mul_add(thm_coeff *sum, const thm_coeff *column, size_t count, thm_sponge *stream)
{
    for (size_t done = 0; done < count;) {
        thm_shake_refill(stream);
        done += mul_add_chunk(sum + done, column + done, count - done, stream);
    }
}
