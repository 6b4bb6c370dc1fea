/* FLASH_ADDRESS and RAM_BYTES come from the command line. The variables are at the top of RAM, and
 * the stack has the rest. */
ENTRY(board_reset)

SECTIONS {
    .text FLASH_ADDRESS : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) }
    .ARM.exidx : { *(.ARM.exidx*) }
    board_flash_end = .;
    .data : { *(.data .data.*) }
    .bss ((0x20000000 + RAM_BYTES - SIZEOF(.bss)) & ~7) (NOLOAD) : {
        board_bss_start = .;
        *(.bss .bss.* COMMON)
    }
}

board_stack_bottom = 0x20000000;
board_stack_top = board_bss_start;
board_ram_end = 0x20000000 + RAM_BYTES;
board_flash_start = FLASH_ADDRESS;
board_fuses = 0xf000;
board_slot = 0x10000;
board_vector_table = 0xe000ed08;
board_timer = 0x40000000;
board_coprocessor_access = 0xe000ed88;
board_mpu = 0xe000ed90;

ASSERT(SIZEOF(.data) == 0, "the start-up code does not initialise .data")
ASSERT(board_stack_top > board_stack_bottom, "the variables do not fit in RAM")
