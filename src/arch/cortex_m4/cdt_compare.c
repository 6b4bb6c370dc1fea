/* The table scan on the Cortex-M4. The estimate leaves two values for x, and one entry decides
 * between them. Fetching that entry for two candidates at once, still from the whole table, costs
 * a quarter less than comparing each candidate with every entry. */
#include "haetae/cdt.h"
#include "haetae/cdt_estimate.h"

#if THM_CORTEX_M4

/* sums[n] = limb n of entry a, plus 2^31 times limb n of entry b. See tools/generate/cdt_m4.py. */
void thm_cdt_fetch_m4(uint64_t sums[3], uint32_t place_a, uint32_t place_b, uint32_t groups);

static THM_INLINE uint32_t is_below_entry(const uint8_t *candidate, const uint64_t sums[3],
                                          unsigned shift)
{
    return thm_gap_is_below(thm_gap_read(candidate), (uint32_t)(sums[0] >> shift) & THM_LIMB_MASK,
                            (uint32_t)(sums[1] >> shift) & THM_LIMB_MASK,
                            (uint32_t)(sums[2] >> shift) & THM_LIMB_MASK);
}

void thm_cdt_scan_m4(uint32_t x[2], const uint8_t *first, const uint8_t *second)
{
    uint32_t a = thm_cdt_estimate(first), b = thm_cdt_estimate(second);
    uint64_t sums[3];
    thm_cdt_fetch_m4(sums, 2u << (2 * (a % 16)), 1u << (2 * (b % 16)),
                     1u << (a / 16) | 0x10000u << (b / 16));
    x[0] = a + is_below_entry(first, sums, 0);
    x[1] = b + is_below_entry(second, sums, THM_LIMB_BITS);
}

#endif
