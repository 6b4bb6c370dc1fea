/* QEMU's mps2-an385, mps2-an386, mps2-an505 and microbit. */
#include "board.h"

/* The linker script puts these at the addresses of the devices. */
extern volatile struct {
    uint32_t type, control, number, base, attributes;
} board_mpu;
extern volatile uint32_t board_timer[];
extern volatile uint32_t board_coprocessor_access, board_vector_table;

extern uint32_t board_bss_start[];

int main(void);
void board_reset(void);
void board_report_fault(void);

#if __ARM_ARCH == 6 /* the nRF51's timer */
enum { START = 0, CAPTURE = 0x40 / 4, BITS = 0x508 / 4, PRESCALER = 0x510 / 4, COUNT = 0x540 / 4 };

static void start_timer(void)
{
    board_timer[BITS] = 3;
    board_timer[PRESCALER] = 0;
    board_timer[START] = 1;
}

uint32_t board_ticks(void)
{
    board_timer[CAPTURE] = 1;
    return board_timer[COUNT];
}
#else
enum { CONTROL, VALUE, RELOAD };

static void start_timer(void)
{
    board_timer[RELOAD] = UINT32_MAX;
    board_timer[CONTROL] = 1;
}

uint32_t board_ticks(void)
{
    return ~board_timer[VALUE];
}
#endif

/* On the others, what lies below RAM faults without the MPU's help. */
enum { HAS_MPU = __ARM_ARCH == 7 };
enum { MPU_NO_EXECUTE = 1 << 28, MPU_READ_ONLY = 6 << 24, MPU_READ_WRITE = 3 << 24 };

/* A region is a power of two, less any eighths at its end. in: that can give the size and start */
static void allow(uint32_t region, uintptr_t start, uint32_t size, uint32_t access)
{
    uint32_t log2 = 32 - (uint32_t)__builtin_clz(size - 1),
             eighths_off = 0xffu << (size >> (log2 - 3)) & 0xff;
    board_mpu.number = region;
    board_mpu.base = start;
    board_mpu.attributes = access | eighths_off << 8 | (log2 - 1) << 1 | 1;
}

void board_reset(void)
{
    uintptr_t ram = (uintptr_t)board_stack_bottom, ram_end = (uintptr_t)board_ram_end;
    for (size_t i = 0; i < (ram_end - (uintptr_t)board_bss_start) / sizeof(uint32_t); i++)
        board_bss_start[i] = 0;
    if (HAS_MPU) {
        allow(0, 0, 4 << 20, MPU_READ_ONLY);
        allow(1, ram, ram_end - ram, MPU_READ_WRITE | MPU_NO_EXECUTE);
        allow(2, (uintptr_t)board_timer, 4096, MPU_READ_WRITE | MPU_NO_EXECUTE);
        allow(3, (uintptr_t)board_external_flash, 16 << 20, MPU_READ_ONLY | MPU_NO_EXECUTE);
        board_mpu.control = 1;
    }
#if defined(__ARM_FP)
    board_coprocessor_access = 0xf << 20; /* otherwise any use of the FPU faults */
#endif
    __asm__ volatile("dsb\n\tisb" ::: "memory");
    start_timer();
    board_exit(main());
}

void board_start(const void *vector_table)
{
    const uint32_t *words = vector_table;
    board_mpu.control = 0;
    board_vector_table = (uintptr_t)vector_table;
    __asm__ volatile("dsb\n\tisb\n\tmsr msp, %0\n\tbx %1"
                     :
                     : "r"(words[0]), "r"(words[1])
                     : "memory");
    __builtin_unreachable();
}

void board_report_fault(void)
{
    board_print("fault: a stack overflow, or a stray access\n");
    board_exit(BOARD_FAULT);
}

/* The stack may be what went wrong, so start a new one. */
__attribute__((naked)) static void fault(void)
{
    __asm__("ldr r0, =board_stack_top\n\tmov sp, r0\n\tbl board_report_fault");
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {board_stack_top, board_reset, fault, fault};
