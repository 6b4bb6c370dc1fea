#include "haetae/cdt_estimate.h"
#include "haetae/cdt_scan.c"
#include "haetae/rounding.h"
#include "proof.h"

/* ranges.c shows that the estimate never falls as the key rises, and test_sampler.py tries both
 * ends of every interval of the table. So the estimate is x or x - 1 for all 2^83 values of u. */
void prove_the_key_never_falls(void)
{
    uint8_t a[12], b[12];
    thm_gap of_b = thm_gap_read(b);
    ASSUME(!thm_gap_is_below(thm_gap_read(a), of_b.low, of_b.middle, of_b.high));
    REQUIRE(thm_cdt_key(a) <= thm_cdt_key(b) && thm_cdt_key(b) < 83 * 256);
    QED;
}

void prove_round(void)
{
    int32_t v = (int32_t)any(-(1 << 29), 1 << 29), rest = v - thm_round(v) * 8192;
    REQUIRE(-4096 <= rest && rest < 4096);
    QED;
}
