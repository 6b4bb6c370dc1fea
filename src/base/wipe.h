/* Clearing memory in ways that the compiler cannot drop. */
#ifndef THM_WIPE_H
#define THM_WIPE_H

#include "base/compiler.h"

void thm_wipe(void *memory, size_t len);

/* The same, for an output of a failed call, which may be NULL. */
void thm_wipe_output(void *output, size_t len);

/* Clear the stack that the function called just before has used. Each function wipes the secrets
 * that it names; these catch the copies that the compiler made. */
void thm_wipe_keygen_stack(void);
void thm_wipe_signing_stack(void);

#endif
