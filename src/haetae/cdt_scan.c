#include "haetae/cdt.h"
#include "haetae/cdt_table.h"

void thm_cdt_scan_portable(uint32_t x[2], const thm_gap gaps[2])
{
    uint32_t first = 0, second = 0;
    for (size_t i = 0; i < sizeof low / sizeof low[0]; i++) {
        first += thm_gap_is_below(&gaps[0], low[i], middle[i], high[i]);
        second += thm_gap_is_below(&gaps[1], low[i], middle[i], high[i]);
    }
    x[0] = first;
    x[1] = second;
}
