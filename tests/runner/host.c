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
