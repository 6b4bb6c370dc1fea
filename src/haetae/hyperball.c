#include "haetae/hyperball.h"

#include "base/progress.h"
#include "base/wipe.h"
#include "haetae/cdt_estimate.h"

enum { LAST_SAMPLE = THM_N - 1 };

static THM_INLINE thm_cached *find_cached(const thm_hyperball *ball, size_t component)
{
    return component >= ball->first_cached ? &ball->cache[component - ball->first_cached] : NULL;
}

static void open_stream(thm_draw *draw, const thm_hyperball *ball, size_t component)
{
    thm_shake_seeded(&draw->sponge, THM_SHAKE256, ball->seed, sizeof ball->seed,
                     (uint16_t)(ball->n + component));
    thm_shake_squeeze(&draw->sponge, draw->bytes, THM_BITS_BYTES);
    draw->next = sizeof draw->bytes;
}

/* in: count is always 1, or always THM_BATCH */
static THM_INLINE const uint8_t *take_candidates(thm_draw *draw, size_t count)
{
    size_t next = draw->next;
    if (next == sizeof draw->bytes) {
        next -= THM_REFILL_BYTES;
        thm_shake_squeeze(&draw->sponge, &draw->bytes[next], THM_REFILL_BYTES);
    }
    draw->next = (uint16_t)(next + count * THM_CANDIDATE_BYTES);
    return &draw->bytes[next];
}

static THM_INLINE bool is_accepted(const thm_candidate *candidate)
{
    uint32_t accepted = candidate->accepted;
    /* Public: a rejected candidate is independent of those that are kept. */
    THM_DECLASSIFY(accepted);
    return accepted != 0;
}

/* ---- The first pass ---- */

/* Step 1 for one component: adds its squares to the sum. */
static THM_INLINE void measure_component(thm_wide *total, thm_memo *memo, thm_cached *cached,
                                         thm_draw *draw, size_t component)
{
    size_t samples = 0, rejections = 0, wanted = component < 2 ? THM_N + 1 : THM_N;
    thm_wide_sum sum;
    thm_fill(&sum, 0, sizeof sum);
    sum = thm_sum_add(sum, total);
    thm_fill(memo->low_bits, 0, sizeof memo->low_bits);
    thm_fill(memo->rejections, LAST_SAMPLE, sizeof memo->rejections);
    if (cached)
        thm_copy(cached->signs, draw->bytes, sizeof cached->signs);
    while (samples < wanted) {
        const uint8_t *bytes = take_candidates(draw, THM_BATCH);
        thm_candidate batch[THM_BATCH];
        thm_gaussian_batch(batch, bytes);
        THM_UNROLL(16)
        for (size_t i = 0; i < THM_BATCH; i++) {
            if (THM_UNLIKELY(!is_accepted(&batch[i]))) {
                if (rejections < THM_MEMO_REJECTIONS && samples < THM_N)
                    memo->rejections[rejections++] = (uint8_t)samples;
                continue;
            }
            if (THM_UNLIKELY(samples >= THM_N)) {
                if (samples == wanted)
                    break;
            } else if (cached) {
                uint64_t value = thm_gaussian_value(bytes + i * THM_CANDIDATE_BYTES, batch[i].x);
                thm_copy(&cached->words[2 * samples], &value, sizeof value);
            } else {
                thm_flip_bit(memo->low_bits, samples, batch[i].x & 1);
            }
            sum = thm_sum_add(sum, &batch[i].square);
            samples++;
        }
    }
    *total = thm_sum_value(sum);
}

#if THM_ROOMY
static THM_NOINLINE void measure(thm_hyperball *ball, thm_memo *memo, size_t component)
{
    if (ball->unread == 0) {
        thm_shake_way ways[THM_WAYS];
        for (size_t i = 0; i < THM_WAYS; i++) {
            thm_draw *draw = &ball->ahead[i];
            ways[i] =
                (thm_shake_way){&draw->sponge, draw->bytes, (uint16_t)(ball->n + component + i)};
            draw->next = THM_BITS_BYTES;
        }
        thm_shake_side_by_side(ways, THM_SHAKE256, ball->seed, sizeof ball->seed,
                               sizeof ball->ahead->bytes);
        ball->unread = THM_WAYS;
    }
    thm_draw *draw = &ball->ahead[THM_WAYS - ball->unread--];
    measure_component(&ball->scale, memo, find_cached(ball, component), draw, component);
}
#else
static THM_NOINLINE void measure(thm_hyperball *ball, thm_memo *memo, size_t component)
{
    thm_draw draw;
    open_stream(&draw, ball, component);
    measure_component(&ball->scale, memo, find_cached(ball, component), &draw, component);
    thm_wipe(&draw, sizeof draw);
}
#endif

THM_NOINLINE void thm_hyperball_measure(const thm_params *p, thm_hyperball *ball, thm_memo *memos)
{
    ball->scale = (thm_wide){{0}}; /* the sum of squares, to begin with */
    for (size_t component = 0; component < thm_components(p); component++) {
        thm_progress();
        measure(ball, &memos[component], component);
    }
    thm_scale_from_sum(p, &ball->scale);
    for (size_t component = ball->first_cached; component < thm_components(p); component++) {
        thm_cached *cached = find_cached(ball, component);
        thm_scale_in_place(cached->words, cached->signs, &ball->scale);
    }
}

THM_NOINLINE uint32_t thm_hyperball_flags(const thm_params *p, const thm_hyperball *ball)
{
    thm_draw draw;
    open_stream(&draw, ball, thm_components(p));
    uint32_t flags = draw.bytes[0];
    thm_wipe(&draw, sizeof draw);
    return flags;
}

/* ---- Later passes ---- */

void thm_hyperball_open(thm_draw *draw, const thm_hyperball *ball, size_t component)
{
    thm_progress();
    draw->component = (uint8_t)component;
    draw->samples = 0;
    draw->rejections = 0;
    draw->checkpoint = 0;
    if (!find_cached(ball, component))
        open_stream(draw, ball, component);
}

void thm_hyperball_close(thm_draw *draw, const thm_hyperball *ball)
{
    if (!find_cached(ball, draw->component))
        thm_wipe(draw, sizeof *draw);
}

/* X of the next accepted candidate, for where the memo has run out. */
static THM_NOINLINE uint64_t draw_afresh(thm_draw *draw)
{
    for (;;) {
        const uint8_t *bytes = take_candidates(draw, 1);
        uint32_t x[2];
        thm_candidate candidate;
        thm_cdt_scan(x, bytes, bytes);
        thm_gaussian_test(&candidate, bytes, x[0]);
        if (is_accepted(&candidate))
            return thm_gaussian_value(bytes, x[0]);
    }
}

/* Pass the candidates that were rejected on the way to sample t, and find the next sample before
 * which there is one. False if the memo has run out. */
static THM_NOINLINE bool skip_rejected(thm_draw *draw, const thm_memo *memo, size_t t)
{
    for (; memo && draw->rejections < THM_MEMO_REJECTIONS && t != LAST_SAMPLE; draw->rejections++) {
        draw->checkpoint = memo->rejections[draw->rejections];
        if (draw->checkpoint != t)
            return true;
        take_candidates(draw, 1);
    }
    return false;
}

thm_fixed *thm_hyperball_replay(thm_fixed buffer[THM_BLOCK], thm_draw *draw,
                                const thm_hyperball *ball, const thm_memo *memo)
{
    size_t first = draw->samples;
    thm_cached *cached = find_cached(ball, draw->component);
    draw->samples = (uint16_t)(first + THM_BLOCK);
    if (cached)
        return &cached->words[first];

    uint32_t signs = thm_load32(&draw->bytes[first / 8]);
    uint32_t low_bits = memo ? thm_load32(&memo->low_bits[first / 8]) : 0;
    for (size_t t = first; t < first + THM_BLOCK; t++, signs >>= 1, low_bits >>= 1) {
        uint64_t value;
        if (THM_UNLIKELY(t >= draw->checkpoint) && !skip_rejected(draw, memo, t)) {
            value = draw_afresh(draw);
        } else {
            const uint8_t *bytes = take_candidates(draw, 1);
            uint32_t estimate = thm_cdt_estimate(bytes);
            value = thm_gaussian_value(bytes, estimate + ((estimate ^ low_bits) & 1));
        }
        *buffer++ = thm_scale_sample(value, ball->scale, signs);
    }
    return buffer - THM_BLOCK;
}
