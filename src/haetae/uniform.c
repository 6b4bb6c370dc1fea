#include "haetae/uniform.h"

#include "haetae/modq.h"

enum { LANE_VALUES = THM_LANE_BYTES / 2, CHUNK_LANES = 11 /* half a block */ };

size_t thm_keep_below_q_portable(uint8_t *values, size_t count)
{
    uint8_t *next = values;
    for (const uint8_t *in = values, *end = in + 2 * count; in < end; in += 2) {
        uint16_t value = thm_load16(in);
        thm_store16(next, value);
        next += value < THM_Q ? 2 : 0;
    }
    return (size_t)(next - values) / 2;
}

void thm_uniform_draw(uint8_t *values, size_t count, size_t squeezed, thm_sponge *stream)
{
    for (;;) {
        size_t kept = thm_keep_below_q(values, squeezed);
        values += 2 * kept;
        count -= kept;
        squeezed = count - count % LANE_VALUES;
        if (squeezed == 0)
            break;
        thm_shake_squeeze(stream, values, 2 * squeezed);
    }
    while (count != 0) {
        uint8_t lane[THM_LANE_BYTES];
        thm_shake_squeeze(stream, lane, sizeof lane);
        size_t kept = thm_min_size(thm_keep_below_q_portable(lane, LANE_VALUES), count);
        for (size_t i = 0; i < 2 * kept; i++)
            *values++ = lane[i];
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
    if (count > wanted || !column)
        count = thm_min_size(thm_keep_below_q_portable(chunk, count), wanted);
    if (column)
        return thm_mul_add(sum, chunk, column, count);
    for (size_t t = 0; t < count; t++)
        sum[t] = (int16_t)thm_centre(sum[t] + (int32_t)thm_load16(chunk + 2 * t));
    return count;
}

void thm_uniform_mul_add(thm_coeff *sum, const thm_coeff *column, size_t count, thm_sponge *stream)
{
    for (size_t done = 0; done < count;) {
        thm_shake_refill(stream);
        done += mul_add_chunk(sum + done, column ? column + done : NULL, count - done, stream);
    }
}
