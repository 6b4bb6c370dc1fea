#include "base/refusal.h"

#if !defined(__OPTIMIZE_SIZE__)
THM_NOINLINE thimble_status thm_refusal(thimble_status status)
{
    __asm__ volatile("" : "+r"(status));
    return status != THIMBLE_OK ? status : THIMBLE_ERROR_SIGNATURE;
}
#endif
