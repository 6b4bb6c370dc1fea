/* QEMU's sifive_e. */
#include "board.h"

extern uint32_t board_bss_start[];

int main(void);
void board_run(void);
void board_report_fault(void);

/* After a fault the stack may be what went wrong, so the handler starts a new one. */
__asm__(".section .vectors, \"ax\"\n"
        ".global board_reset\n"
        "board_reset: lla sp, board_stack_top\n lla t0, 1f\n csrw mtvec, t0\n tail board_run\n"
        ".balign 4\n"
        "1: lla sp, board_stack_top\n tail board_report_fault\n"
        ".text");

void board_run(void)
{
    for (size_t i = 0; i < ((uintptr_t)board_ram_end - (uintptr_t)board_bss_start) / 4; i++)
        board_bss_start[i] = 0;
    board_exit(main());
}

void board_report_fault(void)
{
    board_print("fault: a stack overflow, or a stray access\n");
    board_exit(BOARD_FAULT);
}

uint32_t board_ticks(void)
{
    uint32_t instructions;
    __asm__ volatile("csrr %0, minstret" : "=r"(instructions));
    return instructions;
}
