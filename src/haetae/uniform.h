/* Uniform(seedA, n) of spec 2, a few values at a time. All of it is public. */
#ifndef THM_UNIFORM_H
#define THM_UNIFORM_H

#include "haetae/poly.h"
#include "keccak/shake.h"

/* The last `count` values of a polynomial, if they are known already, as little-endian bytes. */
typedef struct {
    const uint8_t *values;
    size_t count;
} thm_tail;

#define THM_NO_TAIL ((thm_tail){NULL, 0})

typedef struct {
    thm_sponge sponge;
    thm_tail tail;
    /* The present run: values number first to first + count - 1, as little-endian bytes. */
    const uint8_t *values;
    size_t first, count;
    uint8_t buffer[56]; /* a third of a block */
} thm_uniform;

void thm_uniform_start(thm_uniform *stream, const uint8_t *seed_a, uint16_t n, thm_tail tail);

/* Move to the next run, which may be empty; false when all 256 values have been given. */
bool thm_uniform_next(thm_uniform *stream);

#endif
