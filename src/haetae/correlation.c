#include "haetae/correlation.h"

#include "haetae/secret.h"

enum { BLOCKS = THM_N / THM_BLOCK };

static THM_INLINE int64_t entry(const thm_correlation *u, size_t t)
{
    return (int64_t)((uint64_t)(int8_t)u->high[t] << 32 | u->low[t]);
}

static THM_INLINE void add_to_entry(thm_correlation *u, size_t t, uint32_t term)
{
    uint64_t sum = (uint64_t)(entry(u, t) + (int32_t)term);
    u->low[t] = (uint32_t)sum;
    u->high[t] = (uint8_t)(sum >> 32);
}

/* Move the window on to a block of s. Blocks below 0 have wrapped round, so they change sign. */
static void slide(thm_window *window, const uint8_t *packed, unsigned width, int block)
{
    const uint32_t pair_mask = ((UINT32_C(1) << 2 * width) - 1) * 0x10001, ones = 0x01010101;
    const uint32_t mask = ((UINT32_C(1) << width) - 1) * ones, bias = (width - 1) * ones;
    packed += (size_t)(block + BLOCKS) % BLOCKS * (THM_BLOCK / 8) * width;
    thm_copy(window->s, window->s + THM_BLOCK, THM_BLOCK);
    uint8_t *out = (uint8_t *)window->s + THM_BLOCK;
    for (size_t i = 0; i < THM_BLOCK / 8; i++, packed += width) {
        uint32_t eight = thm_secret_eight(packed, width);
#pragma GCC unroll 2
        for (size_t half = 0; half < 2; half++, eight >>= 4 * width, out += 4) {
            /* Four values at once, a byte each; the offset of 128 stops borrows between them. */
            uint32_t four = eight & ((UINT32_C(1) << 4 * width) - 1);
            four = (four | four << (16 - 2 * width)) & pair_mask;
            four = (four | four << (8 - width)) & mask;
            four = block < 0 ? 128 * ones + four - bias : 128 * ones + bias - four;
            thm_store32(out, four ^ 128 * ones);
        }
    }
}

/* u[first + t] += the sum of y[j] s[32 + j - t], four values of t at a time. For y in the ball such
 * a sum is at most |y| 2 sqrt(32) < 2^31. */
static THM_NOINLINE void add_block(thm_correlation *u, size_t first, const thm_window *window)
{
    for (size_t t = 0; t < THM_BLOCK; t += 4) {
        const int8_t *s = &window->s[THM_BLOCK - t];
        uint32_t sums[4] = {0};
        uint32_t s1 = (uint32_t)s[-1], s2 = (uint32_t)s[-2], s3 = (uint32_t)s[-3];
#pragma GCC unroll 32
        for (size_t j = 0; j < THM_BLOCK; j++) {
            uint32_t y = (uint32_t)window->y[j], s0 = (uint32_t)s[j];
            sums[0] += y * s0;
            sums[1] += y * s1;
            sums[2] += y * s2;
            sums[3] += y * s3;
            s3 = s2;
            s2 = s1;
            s1 = s0;
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            add_to_entry(u, first + t + i, sums[i]);
    }
}

void thm_correlation_add(const thm_params *p, thm_correlation *u, thm_window *window,
                         const uint8_t *sk, size_t component, size_t block)
{
    if (component == 0) { /* s_0 = 1 */
        for (size_t t = 0; t < THM_BLOCK; t++)
            add_to_entry(u, THM_BLOCK * block + t, (uint32_t)window->y[t]);
        return;
    }
    /* y[j] meets s[j - t], so this block of y and block a of u meet blocks block - a - 1 and
     * block - a of s. */
    const uint8_t *packed = sk + thm_secret_offset(p, component);
    unsigned width = thm_secret_width(p, component);
    slide(window, packed, width, (int)block - BLOCKS);
    for (size_t a = BLOCKS; a-- > 0;) {
        slide(window, packed, width, (int)block - (int)a);
        add_block(u, THM_BLOCK * a, window);
    }
}

int64_t thm_correlation_at(const thm_correlation *u, const uint8_t *c)
{
    int64_t sum = 0;
    for (size_t t = 0; t < THM_N; t++)
        sum += entry(u, t) & thm_mask_bit(thm_bit(c, t), 0);
    return sum;
}
