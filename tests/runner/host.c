/* Each buffer is an allocation of its own, so that the sanitisers see a stray byte. */
#include <stdio.h>
#include <stdlib.h>

#include "runner.h"

bool port_receive(void *bytes, size_t len)
{
    return fread(bytes, 1, len, stdin) == len;
}

void port_send(const void *bytes, size_t len)
{
    if (fwrite(bytes, 1, len, stdout) != len || fflush(stdout) != 0)
        abort();
}

void *port_allocate(size_t len)
{
    void *memory = malloc(len);
    if (!memory)
        abort();
    return memory;
}

void port_free(void *memory)
{
    free(memory);
}

static uint8_t left[1 << 17];
static bool watching;

/* Its array lies where the frames of the call were, or will be. */
static THM_NOINLINE void save_and_clear_stack(void)
{
    uint8_t below[sizeof left];
    __asm__ volatile("" : "=m"(below));
    thm_copy(left, below, sizeof below);
    thm_fill(below, 0, sizeof below);
    __asm__ volatile("" : : "m"(below));
}

int64_t port_run(const call *chosen, const thm_params *p, const argument *a)
{
    if (!watching)
        return chosen->run(p, a);
    watching = false;
    save_and_clear_stack();
    int64_t result = chosen->run(p, a);
    save_and_clear_stack();
    return result;
}

/* For the next call. */
CALL(watch_stack)
{
    (void)a;
    return watching = true;
}

CALL(stack_left)
{
    thm_copy(a[0].at, left, sizeof left);
    return 0;
}

const call port_calls[] = {ENTRY(watch_stack), ENTRY(stack_left), {NULL, NULL}};
