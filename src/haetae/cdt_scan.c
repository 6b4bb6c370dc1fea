#include "haetae/cdt.h"
#include "haetae/cdt_table.h"

static uint32_t count_entries(thm_gap gap)
{
    uint32_t x = 0;
    for (size_t i = 0; i < sizeof cdt_low / sizeof cdt_low[0]; i++)
        x += thm_gap_is_below(gap, cdt_low[i], cdt_middle[i], cdt_high[i]);
    return x;
}

void thm_cdt_scan_portable(uint32_t x[2], const uint8_t *first, const uint8_t *second)
{
    x[0] = count_entries(thm_gap_read(first));
    x[1] = count_entries(thm_gap_read(second));
}
