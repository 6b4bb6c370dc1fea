#include <string.h>

#include "base/bytes.h"
#include "base/ct.h"
#include "runner.h"

enum { NAME_BYTES = 32, MAX_ARGUMENTS = 10 };
enum { NUMBER, NULL_POINTER, BUFFER, ALIAS };

static const call *const tables[] = {
#if !defined(WAVELET_ALONE)
    public_calls,  kernel_calls, inner_calls,
#endif
    wavelet_calls, port_calls,   NULL};

/* Returns the allocation, if there is one. */
static uint8_t *receive_argument(argument *arguments, size_t n)
{
    uint8_t header[14] = {0};
    port_receive(header, sizeof header);
    uint8_t kind = header[0], offset = header[1], *memory = NULL;
    argument *a = &arguments[n];
    *a = (argument){NULL, thm_load32(header + 2), (int64_t)thm_load64(header + 6)};
    if (kind == ALIAS)
        a->at = (uint8_t *)arguments[offset].at + a->number;
    if (kind == BUFFER) {
        memory = port_allocate(offset + a->len);
        a->at = memory + offset;
        port_receive(a->at, a->len);
#if defined(THM_VALGRIND)
        /* The number says how many bytes at the end are secret. */
        (void)VALGRIND_MAKE_MEM_UNDEFINED((uint8_t *)a->at + a->len - a->number, a->number);
#endif
    }
    return memory;
}

static const call *find(const call *calls, const char *name)
{
    while (calls->name && strcmp(calls->name, name) != 0)
        calls++;
    return calls->name ? calls : NULL;
}

static void answer(const call *chosen, uint8_t level, size_t count)
{
    argument arguments[MAX_ARGUMENTS] = {{0}};
    uint8_t *memory[MAX_ARGUMENTS], result[8];
    for (size_t n = 0; n < count; n++)
        memory[n] = receive_argument(arguments, n);

    const thm_params *p = level == 2 ? &thm_haetae2 : level == 3 ? &thm_haetae3 : &thm_haetae5;
    thm_store64(result, (uint64_t)port_run(chosen, p, arguments));

    port_send(result, sizeof result);
    for (size_t n = count; n-- > 0;) {
        if (memory[n]) {
            THM_DECLASSIFY_BYTES(arguments[n].at, arguments[n].len);
            port_send(arguments[n].at, arguments[n].len);
            port_free(memory[n]);
        }
    }
}

int main(void)
{
    struct {
        char name[NAME_BYTES];
        uint8_t level, count;
    } request;
    while (port_receive(&request, sizeof request)) {
        const call *chosen = NULL;
        for (const call *const *table = tables; *table && !chosen; table++)
            chosen = find(*table, request.name);
        if (!chosen || request.count > MAX_ARGUMENTS)
            return 2;
        answer(chosen, request.level, request.count);
    }
    return 0;
}
