#include <string.h>

#include "board.h"

enum { OPEN = 1, CLOSE = 2, PRINT = 4, WRITE = 5, READ = 6, EXIT = 0x20 };
enum { MODE_READ = 1, MODE_WRITE = 5, APPLICATION_EXIT = 0x20026 };

static uintptr_t call_host(uintptr_t operation, const void *arguments)
{
#if defined(__riscv)
    register uintptr_t r0 __asm__("a0") = operation;
    register const void *r1 __asm__("a1") = arguments;
    __asm__ volatile(".balign 16\n.option push\n.option norvc\n"
                     "slli zero, zero, 0x1f\nebreak\nsrai zero, zero, 7\n.option pop"
                     : "+r"(r0)
                     : "r"(r1)
                     : "memory");
#else
    register uintptr_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = arguments;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
#endif
    return r0;
}

int board_open(const char *path, bool for_writing)
{
    const uintptr_t arguments[] = {(uintptr_t)path, for_writing ? MODE_WRITE : MODE_READ,
                                   strlen(path)};
    return (int)call_host(OPEN, arguments);
}

void board_close(int file)
{
    call_host(CLOSE, &file);
}

/* A call returns how many bytes it left undone, and a pipe may leave some. */
static size_t transfer(uintptr_t operation, int file, const void *bytes, size_t len)
{
    size_t left = len;
    while (left != 0) {
        const uintptr_t arguments[] = {(uintptr_t)file, (uintptr_t)bytes + len - left, left};
        size_t undone = call_host(operation, arguments);
        if (undone >= left)
            break;
        left = undone;
    }
    return len - left;
}

size_t board_read(int file, void *bytes, size_t len)
{
    return transfer(READ, file, bytes, len);
}

bool board_write(int file, const void *bytes, size_t len)
{
    return transfer(WRITE, file, bytes, len) == len;
}

void board_print(const char *text)
{
    call_host(PRINT, text);
}

void board_exit(int status)
{
    const uintptr_t arguments[] = {APPLICATION_EXIT, (uintptr_t)status};
    for (;;)
        call_host(EXIT, arguments);
}
