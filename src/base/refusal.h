/* A verdict that one skipped instruction cannot turn into THIMBLE_OK. Callers pass the status on
 * untouched, since each test or conversion of it would be such an instruction. A build for size
 * does without. `make check-faults` tries every skip. */
#ifndef THM_REFUSAL_H
#define THM_REFUSAL_H

#include "base/compiler.h"
#include "thimble/status.h"

#if defined(__OPTIMIZE_SIZE__)
#define THM_CHECK
#define THM_CHECK_TWICE(check) (check)
#else
/* `check` calls a function that is declared THM_CHECK, and that gives a status. */
#define THM_CHECK THM_NOINLINE
#define THM_CHECK_TWICE(check) \
    __extension__({ \
        thimble_status first_ = (check); \
        __asm__ volatile("" : "+r"(first_) : : "memory"); \
        first_ != THIMBLE_OK ? first_ : (check); \
    })

/* That status, but never THIMBLE_OK: a skipped branch may have led here. */
thimble_status thm_refusal(thimble_status status);
#endif

/* The second call finds the refusal in its register already. */
static THM_INLINE thimble_status thm_refuse(thimble_status status)
{
#if defined(__OPTIMIZE_SIZE__)
    return status;
#else
    thm_refusal(status);
    return thm_refusal(status);
#endif
}

#endif
