#include "haetae/correlation.h"

#include "base/wipe.h"
#include "haetae/modq.h"
#include "haetae/secret.h"

enum { WINDOW_WORDS = (THM_N + THM_BLOCK) / 8 };

static THM_INLINE int64_t u_entry(const thm_correlation *u, size_t t)
{
    return (int64_t)((uint64_t)(int8_t)u->high[t] << 32 | u->low[t]);
}

static THM_INLINE void add_to_entry(thm_correlation *u, size_t t, uint32_t term)
{
    uint64_t sum = (uint64_t)(u_entry(u, t) + (int32_t)term);
    u->low[t] = (uint32_t)sum;
    u->high[t] = (uint8_t)(sum >> 32);
}

static THM_NOINLINE void correlate_eight(thm_correlation *u, size_t first,
                                         const thm_fixed y8[THM_BLOCK],
                                         const int8_t window[THM_BLOCK + 8])
{
    uint32_t sums[8] = {0};
    for (size_t j = 0; j < THM_BLOCK; j++) {
        int32_t y = y8[j] >> 3;
        THM_UNROLL(8)
        for (size_t t = 0; t < 8; t++)
            sums[t] += (uint32_t)thm_wrapping_mul(y, window[THM_BLOCK - 1 - j + t]);
    }
    for (size_t t = 0; t < 8; t++)
        add_to_entry(u, first + t, sums[t]);
}

void thm_correlate_portable(thm_correlation *u, const thm_fixed y8[THM_BLOCK], const uint32_t *s)
{
    /* Eight values of t at a time; the window slides down s. */
    int8_t window[THM_BLOCK + 8];
    for (size_t first = 0; first < THM_N; first += 8) {
        const uint32_t *words = s + (THM_N - first) / 8 - 1;
        for (unsigned j = 0; j < sizeof window; j++)
            window[sizeof window - 1 - j] = (int8_t)thm_nibble(words[j / 8], j % 8);
        correlate_eight(u, first, y8, window);
    }
    thm_wipe(window, sizeof window);
}

THM_NOINLINE void thm_correlation_add(const thm_params *p, thm_correlation *u,
                                      thm_fixed y[THM_BLOCK], const uint8_t *sk, size_t component,
                                      size_t block)
{
    if (component == 0) { /* s_0 = 1 */
        for (size_t t = 0; t < THM_BLOCK; t++)
            add_to_entry(u, THM_BLOCK * block + t, (uint32_t)y[t]);
        return;
    }
    /* y[j] meets s[j - t]. Coefficients below 0 have wrapped round, so they change sign. */
    const uint8_t *packed = sk + thm_secret_offset(p, component);
    unsigned width = thm_secret_width(p, component);
    uint32_t s[WINDOW_WORDS];
    size_t first = block * THM_BLOCK / 8, wrapped = THM_N / 8 - first;
    thm_secret_nibbles(s, packed + first * width, width, true, wrapped);
    thm_secret_nibbles(s + wrapped, packed, width, false, WINDOW_WORDS - wrapped);
    for (size_t j = 0; j < THM_BLOCK; j++)
        y[j] = (int32_t)((uint32_t)y[j] << 3);
    thm_correlate(u, y, s);
    thm_wipe(s, sizeof s);
}

int64_t thm_correlation_at(const thm_correlation *u, const uint8_t *c)
{
    int64_t sum = 0;
    for (size_t t = 0; t < THM_N; t++)
        sum += u_entry(u, t) & thm_mask_bit(thm_bit(c, t), 0);
    return sum;
}
