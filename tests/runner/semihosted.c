#include "board.h"
#include "runner.h"

#if !defined(ARENA_BYTES)
#define ARENA_BYTES (1 << 20)
#endif

static _Alignas(8) uint8_t arena[ARENA_BYTES];
static size_t used;
static int input, output;

bool port_receive(void *bytes, size_t len)
{
    if (!input) {
        input = board_open("/dev/stdin", false);
        output = board_open("/dev/stdout", true);
    }
    return board_read(input, bytes, len) == len;
}

void port_send(const void *bytes, size_t len)
{
    if (!board_write(output, bytes, len))
        board_exit(1);
}

void *port_allocate(size_t len)
{
    if (len > sizeof arena - used)
        board_exit(1);
    void *memory = arena + used;
    used += (len + 7) / 8 * 8;
    return memory;
}

void port_free(void *memory)
{
    used = (size_t)((uint8_t *)memory - arena);
}

int64_t port_run(const call *chosen, const thm_params *p, const argument *a)
{
    return chosen->run(p, a);
}

const call port_calls[] = {{NULL, NULL}};
