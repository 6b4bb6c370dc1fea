/* FLASH_ADDRESS and RAM_BYTES come from the command line, and so may RAM_ADDRESS, TIMER_ADDRESS and
 * STACK_BYTES. The variables are at the top of RAM. By default the stack has the rest. */
ENTRY(board_reset)

board_stack_bottom = DEFINED(RAM_ADDRESS) ? RAM_ADDRESS : 0x20000000;
board_ram_end = board_stack_bottom + RAM_BYTES;

SECTIONS {
    .text FLASH_ADDRESS : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) }
    .ARM.exidx : { *(.ARM.exidx*) }
    board_flash_end = .;
    .data : { *(.data .data.* .sdata .sdata.*) }
    .bss ((board_ram_end - SIZEOF(.bss)) & ~15) (NOLOAD) : {
        board_bss_start = .;
        *(.bss .bss.* .sbss .sbss.* COMMON)
    }
}

board_stack_top = DEFINED(STACK_BYTES) ? board_stack_bottom + STACK_BYTES : board_bss_start;
board_flash_start = FLASH_ADDRESS;
board_fuses = 0xf000;
board_slot = 0x10000;
board_external_flash = 0x21000000; /* on an MPS2, 16 MB that QEMU can fill */
board_timer = DEFINED(TIMER_ADDRESS) ? TIMER_ADDRESS : 0x40000000;
board_vector_table = 0xe000ed08;
board_coprocessor_access = 0xe000ed88;
board_mpu = 0xe000ed90;

ASSERT(SIZEOF(.data) == 0, "the start-up code does not initialise .data")
ASSERT(board_bss_start >= board_stack_top && board_stack_top > board_stack_bottom,
       "the stack and the variables do not fit in RAM")
