/* An emulated board. Each folder here has one's start-up code, which calls main() and exits with
 * its result. The stack is at the bottom of RAM, so under QEMU an overflow faults: that exits with
 * BOARD_FAULT. Files are the host's, through semihosting; the other boards have none. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BOARD_FAULT = 70 };

/* From the linker script. */
extern uint32_t board_stack_bottom[], board_stack_top[], board_ram_end[];
extern const uint8_t board_flash_start[], board_flash_end[]; /* of this firmware */
extern const uint32_t board_fuses[8]; /* for small firmware: more flash, which QEMU can fill */
extern const uint8_t board_slot[], board_external_flash[];

/* A file of the host. Returns a negative number on failure. */
int board_open(const char *path, bool for_writing);
void board_close(int file);

/* Returns how many bytes were read: fewer than asked for only at the end of the file. */
size_t board_read(int file, void *bytes, size_t len);
bool board_write(int file, const void *bytes, size_t len);

/* To QEMU's standard error. */
void board_print(const char *text);

_Noreturn void board_exit(int status);

/* Hand over to other firmware, as a reset would. */
_Noreturn void board_start(const void *vector_table);

/* Counts up. tools/targets/table.py says how many instructions a tick is, under -icount shift=0. */
uint32_t board_ticks(void);

#endif
