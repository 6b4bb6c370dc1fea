#ifndef THM_PROGRESS_H
#define THM_PROGRESS_H

#include "base/compiler.h"
#include "thimble/hooks.h"

/* Between components. How often it is reached depends on no secret. */
static THM_INLINE void thm_progress(void)
{
#if defined(THIMBLE_HOOK_PROGRESS)
    thimble_hook_progress();
#endif
}

#endif
