/* The runner makes one library call for each request on its standard input, and answers on its
 * standard output. So the same Python tests drive every build, on the host or under QEMU.
 * tests/machines.py is the other end, and has the format. */
#ifndef RUNNER_H
#define RUNNER_H

#include "haetae/params.h"

/* A number, or a buffer and its length. */
typedef struct {
    void *at;
    size_t len;
    int64_t number;
} argument;

typedef struct {
    const char *name;
    int64_t (*run)(const thm_params *p, const argument *a);
} call;

/* Each ends with a NULL name. */
extern const call public_calls[], kernel_calls[], inner_calls[], wavelet_calls[];

#define CALL(name) \
    static int64_t call_##name(__attribute__((unused)) const thm_params *p, const argument *a)
#define ENTRY(name) \
    { \
#name, call_##name \
    }

/* Makes the call. If a test has asked for it, the host notes what that leaves on the stack. */
int64_t port_run(const call *chosen, const thm_params *p, const argument *a);
extern const call port_calls[];

/* From host.c or semihosted.c. */
bool port_receive(void *bytes, size_t len);
void port_send(const void *bytes, size_t len);
void *port_allocate(size_t len); /* aligned to 8 bytes */
void port_free(void *memory);    /* the newest first */

#endif
