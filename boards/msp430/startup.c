/* An MSP430 in mspdebug's simulator, with 64 kB of flat memory. Clang has no C library or run-time
 * library for it, so what the code needs of those is here. There is no exit status and no clock. */
#include "board.h"

extern uint8_t board_bss_start[], board_bss_end[];
extern volatile char board_console;

int main(void);

__asm__(".text\n.global board_reset, board_done\n.type board_done, @function\n"
        "board_reset: mov #board_stack_top, r1\n call #board_run\n"
        "board_done: jmp board_done\n"
        ".section .vectors, \"a\"\n.word board_reset\n.text");

void *memset(void *out, int value, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)out)[i] = (uint8_t)value;
    return out;
}

void *memcpy(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)out)[i] = ((const uint8_t *)in)[i];
    return out;
}

void board_run(void)
{
    memset(board_bss_start, 0, (size_t)((uintptr_t)board_bss_end - (uintptr_t)board_bss_start));
    board_exit(main());
}

void board_print(const char *text)
{
    while (*text)
        board_console = *text++;
}

uint32_t board_ticks(void)
{
    return 0;
}

void board_exit(int status)
{
    (void)status;
    for (;;)
        __asm__ volatile("br #board_done");
}

/* The helpers of the MSP430 ABI. Products meet secrets, so they use the hardware multiplier. */
/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

extern volatile struct {
    uint16_t multiply, multiply_signed, accumulate, accumulate_signed, by, low, high;
} board_multiplier;

uint16_t __mspabi_mpyi(uint16_t a, uint16_t b)
{
    board_multiplier.multiply = a;
    board_multiplier.by = b;
    return board_multiplier.low;
}

uint32_t __mspabi_mpyl(uint32_t a, uint32_t b)
{
    uint16_t high = __mspabi_mpyi((uint16_t)(a >> 16), (uint16_t)b) +
                    __mspabi_mpyi((uint16_t)a, (uint16_t)(b >> 16));
    uint16_t low = __mspabi_mpyi((uint16_t)a, (uint16_t)b);
    return (uint32_t)(high + board_multiplier.high) << 16 | low;
}

uint32_t __mspabi_divul(uint32_t a, uint32_t b)
{
    uint32_t rest = 0;
    for (int i = 0; i < 32; i++) {
        rest = rest << 1 | (a & 0x80000000 ? 1 : 0);
        a = a << 1 | (rest >= b);
        rest -= a & 1 ? b : 0;
    }
    return a;
}

uint16_t __mspabi_divu(uint16_t a, uint16_t b)
{
    return (uint16_t)__mspabi_divul(a, b);
}

uint16_t __mspabi_remu(uint16_t a, uint16_t b)
{
    return (uint16_t)(a - __mspabi_mpyi(__mspabi_divu(a, b), b));
}

/* The empty assembly stops a loop from being turned back into a call to its own function. */
#define SHIFT(name, type, way) \
    type name(type value, int count) \
    { \
        for (; count > 0; count--) { \
            value = value way 1; \
            __asm__ volatile(""); \
        } \
        return value; \
    }

SHIFT(__mspabi_slll, uint32_t, <<)
SHIFT(__mspabi_srll, uint32_t, >>)
SHIFT(__mspabi_sral, int32_t, >>)
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
