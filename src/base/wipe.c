#include "base/wipe.h"

#include "base/backend.h"

void thm_wipe(void *memory, size_t len)
{
    thm_fill(memory, 0, len);
    __asm__ volatile("" : : "r"(memory) : "memory"); /* as far as the compiler knows, reads it */
}

void thm_wipe_output(void *output, size_t len)
{
    if (output)
        thm_wipe(output, len);
}

/* On a device these call nothing, so that they go no deeper than they clear. */
static THM_INLINE void clear(uint32_t *words, size_t count)
{
#if __SIZEOF_POINTER__ > 4
    thm_wipe(words, 4 * count);
#else
    for (size_t i = 0; i < count; i++)
        ((volatile uint32_t *)words)[i] = 0;
#endif
}

THM_NOINLINE void thm_wipe_keygen_stack(void)
{
    uint32_t words[THM_KEYGEN_STACK_BYTES / 4];
    clear(words, sizeof words / 4);
}

THM_NOINLINE void thm_wipe_signing_stack(void)
{
    uint32_t words[THM_SIGNING_STACK_BYTES / 4];
    clear(words, sizeof words / 4);
}
