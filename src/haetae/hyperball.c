#include "haetae/hyperball.h"

#include "base/wipe.h"
#include "haetae/cdt.h"
#include "haetae/cdt_estimate.h"

enum { LAST_SAMPLE = THM_N - 1 };

void thm_hyperball_open(thm_draw *draw, const thm_hyperball *ball, size_t component)
{
    thm_shake_seeded(&draw->sponge, THM_SHAKE256, ball->seed, sizeof ball->seed,
                     (uint16_t)(ball->n + component));
    thm_shake_squeeze(&draw->sponge, draw->signs, sizeof draw->signs);
    draw->next = sizeof draw->candidates;
    draw->samples = 0;
    draw->rejections = 0;
    draw->checkpoint = 0;
}

/* in: count is always 1, or always 2 */
static THM_INLINE const uint8_t *take_candidates(thm_draw *draw, size_t count)
{
    size_t next = draw->next;
    if (next == sizeof draw->candidates) {
        thm_shake_squeeze(&draw->sponge, draw->candidates, sizeof draw->candidates);
        next = 0;
    }
    draw->next = (uint8_t)(next + count * THM_CANDIDATE_BYTES);
    return &draw->candidates[next];
}

static THM_INLINE bool is_accepted(thm_wide *square, const uint8_t *candidate, uint32_t x)
{
    int32_t accepted = thm_gaussian_test(square, candidate, x);
    /* Public: a rejected candidate is independent of those that are kept. */
    THM_DECLASSIFY(&accepted, sizeof accepted);
    return accepted != 0;
}

/* Step 1 for one component: adds its squares to the sum. */
static void measure_component(thm_wide *sum, thm_memo *memo, thm_draw *draw, size_t wanted)
{
    size_t samples = 0, rejections = 0;
    thm_fill(memo->low_bits, 0, sizeof memo->low_bits);
    thm_fill(memo->rejections, LAST_SAMPLE, sizeof memo->rejections);
    while (samples < wanted) {
        const uint8_t *candidate = take_candidates(draw, 2);
        uint32_t x[2];
        thm_cdt_scan(x, candidate, candidate + THM_CANDIDATE_BYTES);
        for (size_t i = 0; i < 2 && samples < wanted; i++, candidate += THM_CANDIDATE_BYTES) {
            thm_wide square;
            if (is_accepted(&square, candidate, x[i])) {
                *sum = thm_wide_add(*sum, square, 0);
                if (samples < THM_N)
                    thm_flip_bit(memo->low_bits, samples, x[i] & 1);
                samples++;
            } else if (rejections < THM_MEMO_REJECTIONS && samples < THM_N) {
                memo->rejections[rejections++] = (uint8_t)samples;
            }
        }
    }
}

static THM_NOINLINE thm_wide mul_shift(thm_wide a, thm_wide b, thm_wide addend, unsigned shift)
{
    return thm_wide_mul(a, b, addend, shift);
}

/* Steps 2 to 4: the radius over the square root of the sum. */
static THM_NOINLINE thm_wide scale_for(const thm_params *p, thm_wide sum)
{
    const thm_wide zero = {{0}}, fmul_rounding = {{0, 1u << 15, 1u << 11}},
                   three_halves = {{0, 0, 3u << 11}};
    thm_wide half = mul_shift(sum, (thm_wide){{1}}, (thm_wide){{1}}, 1);
    thm_wide r = thm_wide_sub(p->newton1, mul_shift(half, p->newton3, fmul_rounding, 76));
    for (unsigned step = 0; step < 6; step++) {
        thm_wide error = mul_shift(half, mul_shift(r, r, zero, 76), fmul_rounding, 76);
        r = mul_shift(thm_wide_sub(three_halves, error), r, fmul_rounding, 76);
    }
    return mul_shift(r, (thm_wide){{p->radius}}, (thm_wide){{1u << 12}}, 13);
}

THM_NOINLINE void thm_hyperball_measure(const thm_params *p, thm_hyperball *ball, thm_memo *memos)
{
    thm_draw draw;
    thm_wide sum = {{0}};
    for (size_t i = 0; i < thm_components(p); i++) {
        thm_hyperball_open(&draw, ball, i);
        measure_component(&sum, &memos[i], &draw, i < 2 ? THM_N + 1 : THM_N);
    }
    ball->scale = scale_for(p, sum);
    thm_wipe(&draw, sizeof draw);
    thm_wipe(&sum, sizeof sum);
}

/* Step 5. Its three roundings add up to one: (X scale + 2^31 + 2^59 + 2^122) / 2^123.
 * out: at most the radius; the mask keeps it to 2^28 whatever the scale */
static THM_INLINE int32_t scale_sample(uint64_t value, thm_wide scale)
{
    uint32_t sum[5] = {UINT32_C(1) << 31, UINT32_C(1) << 27, 0};
    thm_wide_row(&sum[0], scale, (uint32_t)value);
    thm_wide_row(&sum[1], scale, (uint32_t)(value >> 32));
    uint32_t halves = (sum[3] >> 26 | sum[4] << 6) & (UINT32_MAX >> 3);
    return (int32_t)((halves + 1) >> 1);
}

/* X of the next accepted candidate, for where the memo has run out. */
static THM_NOINLINE uint64_t draw_afresh(thm_draw *draw)
{
    for (;;) {
        const uint8_t *candidate = take_candidates(draw, 1);
        uint32_t x[2];
        thm_wide square;
        thm_cdt_scan(x, candidate, candidate);
        if (is_accepted(&square, candidate, x[0]))
            return thm_gaussian_value(candidate, x[0]);
    }
}

/* Pass the candidates that were rejected on the way to sample t, and find the next sample before
 * which there is one. False if the memo has run out. */
static THM_NOINLINE bool skip_rejected(thm_draw *draw, const thm_memo *memo, size_t t)
{
    for (; draw->rejections < THM_MEMO_REJECTIONS && t != LAST_SAMPLE; draw->rejections++) {
        draw->checkpoint = memo->rejections[draw->rejections];
        if (draw->checkpoint != t)
            return true;
        take_candidates(draw, 1);
    }
    return false;
}

void thm_hyperball_replay(thm_fixed y[THM_BLOCK], thm_draw *draw, const thm_hyperball *ball,
                          const thm_memo *memo)
{
    size_t first = draw->samples;
    uint32_t signs = thm_load32(&draw->signs[first / 8]),
             low_bits = thm_load32(&memo->low_bits[first / 8]);
    for (size_t t = first; t < first + THM_BLOCK; t++, signs >>= 1, low_bits >>= 1) {
        uint64_t value;
        if (THM_UNLIKELY(t >= draw->checkpoint) && !skip_rejected(draw, memo, t)) {
            value = draw_afresh(draw);
        } else {
            const uint8_t *candidate = take_candidates(draw, 1);
            uint32_t estimate = thm_cdt_estimate(candidate);
            value = thm_gaussian_value(candidate, estimate + ((estimate ^ low_bits) & 1));
        }
        *y++ = thm_negate_if(thm_mask_bit(signs, 0), scale_sample(value, ball->scale));
    }
    draw->samples = (uint16_t)(first + THM_BLOCK);
}

THM_NOINLINE uint32_t thm_hyperball_flags(const thm_params *p, const thm_hyperball *ball)
{
    thm_draw draw;
    thm_hyperball_open(&draw, ball, thm_components(p));
    uint32_t flags = draw.signs[0];
    thm_wipe(&draw, sizeof draw);
    return flags;
}
