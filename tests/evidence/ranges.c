/* The stated ranges of the reductions, for every input. Prints each that does not hold. */
#include <stdio.h>
#include <stdlib.h>

#include "haetae/cdt_estimate.h"
#include "haetae/ntt.c"   /* NOLINT(bugprone-suspicious-include): for its static functions */
#include "haetae/roots.c" /* NOLINT(bugprone-suspicious-include) */

enum { HALF = (THM_Q - 1) / 2 };

static void report(const char *name, bool holds)
{
    if (!holds)
        puts(name);
}

static bool is_residue(int64_t found, int64_t of, int64_t bound)
{
    return (found - of) % THM_Q == 0 && llabs(found) <= bound;
}

/* The constant that a fraction stands for, and q times how far it is off. */
static int64_t constant_of(int32_t fraction)
{
    return ((int64_t)fraction * THM_Q + (INT64_C(1) << 31)) >> 32;
}

static int64_t error_of(int32_t fraction)
{
    return llabs((int64_t)fraction * THM_Q - constant_of(fraction) * (INT64_C(1) << 32));
}

static void check_fraction(int32_t fraction)
{
    int64_t w = constant_of(fraction);
    bool product = true, plain = true, centred = true;
    for (int32_t b = -66575; b <= 66575; b++)
        product &= is_residue(thm_mul_fraction(b, fraction), b * w, HALF);
    for (int32_t b = INT16_MIN; b <= -INT16_MIN; b++) {
        int32_t sum = 0, difference = b; /* a is only added */
        split(&sum, &difference, fraction);
        plain &= is_residue(sum, b * w, HALF) && is_residue(difference, -b * w, HALF);
        for (int32_t a = -THM_Q - 511; a <= THM_Q + 511; a += THM_Q + 511) {
            sum = a, difference = b;
            split_centred(&sum, &difference, fraction);
            centred &= is_residue(sum, a + b * w, HALF) && is_residue(difference, a - b * w, HALF);
        }
    }
    /* Between those three values of a, the two errors together still round away. */
    centred &= (THM_Q + 511) * error_of(THM_FRACTION_ONE) + 32768 * error_of(fraction) < INT64_C(1)
                                                                                             << 31;
    report("thm_mul_fraction", product);
    report("split", plain);
    report("split_centred", centred);
}

/* A key is made of the gap's length and its first nine bits. */
static void check_estimate(void)
{
    uint32_t before = 0;
    bool rises = true;
    for (int length = 83; length > 0; length--) {
        for (unsigned top = 511; top >= 256; top--) {
            __extension__ unsigned __int128 u = ~((unsigned __int128)top << length >> 9);
            uint32_t estimate = thm_cdt_estimate((const uint8_t *)&u);
            rises &= before <= estimate && estimate <= 165;
            before = estimate;
        }
    }
    report("thm_cdt_estimate", rises);
}

int main(void)
{
    bool reduced = true, centred = true, squares = true;
    for (int64_t a = INT32_MIN; a <= INT32_MAX; a++)
        reduced &= is_residue(thm_reduce((int32_t)a), a, (THM_Q + 3) / 2);
    for (int32_t a = -2 * THM_Q; a <= 2 * THM_Q; a++)
        centred &= is_residue(thm_centre(a), a, HALF);
    for (uint64_t pair = 0; pair <= UINT32_MAX; pair++)
        squares &= (uint64_t)thm_add_squares(0, (uint32_t)pair) <= UINT64_C(1) << 31;
    report("thm_add_squares", squares);
    report("thm_reduce", reduced);
    report("thm_centre", centred);
    for (size_t i = 0; i < THM_N + 2; i++)
        check_fraction(i < THM_N ? thm_zetas[i] : thm_last_factors[i - THM_N]);
    check_estimate();
    puts("done");
    return 0;
}
