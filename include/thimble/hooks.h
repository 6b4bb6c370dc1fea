/* Functions of yours that the library calls, if it was built with their option. Without the option
 * they cost nothing. Each runs on the caller's stack, on top of the library's deepest frames. */
#ifndef THIMBLE_HOOKS_H
#define THIMBLE_HOOKS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* THIMBLE_HOOK_KECCAK: apply Keccak-f[1600], as a hardware unit might. Lane (x, y) of FIPS 202 is
 * state[x + 5 y], as a number in the machine's own byte order. The state is often secret: take
 * constant time, and leave no copy behind. */
void thimble_hook_keccak(uint64_t state[25]);

/* THIMBLE_HOOK_PROGRESS: called between the components of key generation, signing and verification,
 * so that a long call can feed a watchdog. It must not use that call's buffers. */
void thimble_hook_progress(void);

#ifdef __cplusplus
}
#endif

#endif
