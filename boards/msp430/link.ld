/* The stack is at the top of memory, below the reset vector. */
ENTRY(board_reset)

SECTIONS {
    .text 0x200 : { *(.text .text.* .rodata .rodata.* .data .data.*) }
    .bss (NOLOAD) : { board_bss_start = .; *(.bss .bss.* COMMON) board_bss_end = .; }
    .vectors 0xfffe : { KEEP(*(.vectors)) }
}

board_console = 0xff;
board_multiplier = 0x130;
board_stack_top = 0xffc0;
ASSERT(board_bss_end + 5000 < board_stack_top, "there is no room for the stack")
