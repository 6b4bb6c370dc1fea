#include "haetae/spread.h"

#include "base/progress.h"
#include "base/wipe.h"
#include "haetae/secret.h"

/* The Gaussian integers that thm_fft_class takes, for class r.
 *
 * After the layers of width 2 and 4, block rev6(t) holds sums of four terms s[i] root[i], where
 * i = t + 64 j. Roots 128 apart differ by the factor -i, so terms j and j + 2 make a Gaussian
 * integer times one root: they are added if r is even and subtracted if it is odd. The second pair
 * is then turned by (-i)^r. */
static void gather(thm_fft_input *in, const uint8_t *packed, unsigned width, unsigned r)
{
    const size_t words = THM_CLASS_SIZE / 8, quarter = words * width;
    thm_secret_nibbles(in->digits[0], packed, width, false, words);
    thm_secret_nibbles(in->digits[1], packed + 2 * quarter, width, r % 2 == 0, words);
    thm_secret_nibbles(in->digits[2 + r % 2], packed + quarter, width, r == 1 || r == 2, words);
    thm_secret_nibbles(in->digits[3 - r % 2], packed + 3 * quarter, width, r == 0 || r == 3, words);
}

THM_NOINLINE void thm_keep_largest_portable(int32_t largest[restrict THM_SPREAD_MAX_COUNT],
                                            const uint32_t sum[restrict THM_CLASS_SIZE])
{
    for (size_t t = 0; t < THM_CLASS_SIZE; t++) {
        int32_t entry = (int32_t)(sum[t] & INT32_MAX);
        THM_UNROLL(5)
        for (size_t i = 0; i < THM_SPREAD_MAX_COUNT; i++) {
            int32_t difference = largest[i] - entry;
            int32_t shortfall = difference & thm_mask_negative(difference);
            largest[i] -= shortfall;
            entry += shortfall;
        }
    }
}

int32_t thm_spread_weigh(const thm_params *p, const int32_t *largest)
{
    uint32_t total = 32; /* weights sum to at most 5 tau, and entries are cut to 22 bits */
    for (size_t i = 0; i < p->spread_count; i++) {
        int32_t tied = thm_mask_zero((uint32_t)(largest[i] ^ largest[p->spread_count - 1]));
        total +=
            thm_select(tied, p->spread_rest, p->tau) * (((uint32_t)largest[i] + 0x10200) >> 10);
    }
    return (int32_t)(total >> 6);
}

THM_NOINLINE int32_t thm_spread(const thm_params *p, const uint8_t *sk)
{
    struct {
        thm_fft_input in;
        thm_complex v[THM_CLASS_SIZE];
        uint32_t sum[THM_CLASS_SIZE];
        int32_t largest[THM_SPREAD_MAX_COUNT];
    } m;
    uint32_t seen = 0;
    thm_fill(m.largest, 0, sizeof m.largest);
    for (unsigned r = 0; r < 4; r++) {
        thm_progress();
        thm_fill(m.sum, 0, sizeof m.sum);
        for (size_t component = 1; component < thm_components(p); component++) {
            gather(&m.in, sk + thm_secret_offset(p, component), thm_secret_width(p, component), r);
            thm_fft_class(m.v, &m.in, r);
            seen |= thm_fft_add_squares(m.sum, m.v);
        }
        thm_keep_largest(m.largest, m.sum);
    }
    uint32_t spread = (uint32_t)thm_spread_weigh(p, m.largest);
    thm_wipe(&m, sizeof m);
    return (int32_t)thm_select(thm_mask_zero(seen >> 30), spread, INT32_MAX);
}
