/* Each function called prove_* is a proof: CBMC runs it for all values of what it leaves open.
 *
 * A proof includes the source that it is about. Any other function is stood in for by its contract,
 * which REQUIREs what that function's own proof ASSUMEs, and ASSUMEs what that proof REQUIREs. A
 * contract is named after its function, or for a static one, contract_ and its name. invariants.py
 * has the loops that are proved by induction. */
#ifndef PROOF_H
#define PROOF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ASSUME(condition) __CPROVER_assume(condition)
#define REQUIRE(condition) __CPROVER_assert(condition, #condition)
#define READS(at, len) REQUIRE((len) == 0 || __CPROVER_r_ok(at, len))
#define WRITES(at, len) (REQUIRE(__CPROVER_w_ok(at, len)), __CPROVER_havoc_slice(at, len))
/* The same, but all of that object is forgotten. It is quicker. */
#define FILLS(at, len) (REQUIRE(__CPROVER_w_ok(at, len)), __CPROVER_havoc_object(at))
#define EACH(t, condition) \
    for (size_t t = 0; t < 256; t++) \
    condition

/* The test demands that each fails, so that no proof holds because its assumptions cannot. */
#define QED __CPROVER_assert(false, "QED")

int64_t nondet_number(void);

static inline int64_t any(int64_t least, int64_t most)
{
    int64_t number = nondet_number();
    ASSUME(least <= number && number <= most);
    return number;
}

/* For a size of megabytes, which CBMC would otherwise spell out. */
static inline size_t exactly(int64_t len)
{
    return (size_t)any(len, len);
}

/* Exactly so many bytes, which may hold anything. */
static inline void *bytes(size_t len)
{
    return __CPROVER_allocate(len, false);
}

static inline void *bytes_or_null(size_t len)
{
    return any(0, 1) ? bytes(len) : NULL;
}

/* memcpy and memset. No proof needs to know what they write. */
static inline void *fill(void *to, int value, size_t len)
{
    (void)value;
    WRITES(to, len);
    return to;
}

static inline void *copy(void *to, const void *from, size_t len)
{
    READS(from, len);
    REQUIRE(!__CPROVER_same_object(to, from) || (char *)to + len <= (char *)from ||
            (char *)from + len <= (char *)to);
    return fill(to, 0, len);
}

#define __builtin_memset fill
#define __builtin_memcpy copy

/* CBMC takes some bits of a pointer to name its object. */
#define ANY_LENGTH ((size_t)any(0, 1 << 30))

#endif
