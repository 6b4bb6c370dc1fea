/* Each part of an input goes into an allocation of its own, so that ASan sees a stray byte. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len);

typedef struct {
    const uint8_t *next;
    size_t left;
} input;

static inline void require(bool condition)
{
    if (!condition)
        abort();
}

/* Past the end of the input there are zeros. */
static inline uint8_t take_byte(input *in)
{
    if (in->left == 0)
        return 0;
    in->left--;
    return *in->next++;
}

static inline uint8_t *take(input *in, size_t len)
{
    uint8_t *part = calloc(len ? len : 1, 1);
    size_t there = len < in->left ? len : in->left;
    require(part);
    memcpy(part, in->next, there);
    *in = (input){in->next + there, in->left - there};
    return part;
}

#endif
