/* A Linux process, for qemu-ppc. It has no clock. */
#include <stdio.h>
#include <stdlib.h>

#include "board.h"

void board_print(const char *text)
{
    if (fputs(text, stderr) < 0)
        abort();
}

uint32_t board_ticks(void)
{
    return 0;
}

void board_exit(int status)
{
    exit(status);
}
