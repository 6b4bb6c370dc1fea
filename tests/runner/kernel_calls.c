/* Kernels, for unit tests. Arrays of numbers are in the machine's own byte order. */
#include "haetae/correlation.h"
#include "haetae/secret.h"
#include "haetae/spread.h"
#include "haetae/uniform.h"
#include "runner.h"

/* The first argument says whether to take the portable twin. */
#define EITHER(kernel, ...) (a[0].number ? kernel##_portable(__VA_ARGS__) : kernel(__VA_ARGS__))

CALL(keccak)
{
    uint64_t state[THM_LANES] = {0};
    size_t first = (size_t)a[2].number, count = a[3].len / THM_LANE_BYTES;
    EITHER(thm_keccak_xor, state, 0, THM_LANES, a[1].at);
    EITHER(thm_keccak_xor, state, first, count, a[3].at);
    EITHER(thm_keccak_permute, state);
    EITHER(thm_keccak_read, state, 0, THM_LANES, a[1].at);
    EITHER(thm_keccak_read, state, first, count, a[3].at);
    return 0;
}

CALL(arith)
{
    /* Each row of 14 words is four operands, then the results. */
    for (uint32_t *w = a[1].at, *end = w + a[1].len / 4; w < end; w += 14) {
        int32_t x = (int32_t)w[0], y = (int32_t)w[1], z = (int32_t)w[2];
        w[4] = (uint32_t)EITHER(thm_add_high, x, y, z);
        w[5] = (uint32_t)EITHER(thm_sub_high, x, y, z);
        w[6] = w[8] = w[0];
        w[7] = w[9] = w[1];
        EITHER(thm_mul_carry, &w[6], &w[7], w[2], w[3]);
        EITHER(thm_mul_into, &w[8], &w[9], w[2], w[3]);
        int64_t squares = EITHER(thm_add_squares, x, w[1]);
        w[10] = (uint32_t)squares;
        w[11] = (uint32_t)(squares >> 32);
        w[12] = EITHER(thm_add_hinges, w[0], w[1] & 0x7fff, w[2] & 0x7fff7fff, w[3] & 0x7fff7fff);
        uint32_t shifted = w[0] | 1;
        w[13] = EITHER(thm_normalise, &shifted);
        w[13] ^= shifted;
    }
    return 0;
}

CALL(ntt)
{
    EITHER(thm_ntt, a[1].at);
    return 0;
}

CALL(inverse_ntt)
{
    EITHER(thm_inverse_ntt, a[1].at);
    return 0;
}

CALL(mul_add)
{
    return (int64_t)EITHER(thm_mul_add, a[1].at, a[2].at, a[3].at, a[2].len / 2);
}

CALL(mul_add_all)
{
    EITHER(thm_mul_add_all, a[1].at, a[2].at, a[3].at, a[2].len / 2);
    return 0;
}

CALL(poly_mul)
{
    EITHER(thm_poly_mul, a[1].at, a[2].at);
    return 0;
}

CALL(fft_class)
{
    EITHER(thm_fft_class, a[1].at, a[2].at, (unsigned)a[3].number);
    return 0;
}

CALL(fft_add_squares)
{
    return EITHER(thm_fft_add_squares, a[1].at, a[2].at);
}

CALL(correlate)
{
    EITHER(thm_correlate, a[1].at, a[2].at, a[3].at);
    return 0;
}

CALL(cdt_scan)
{
    EITHER(thm_cdt_scan, a[1].at, a[2].at, a[3].at);
    return 0;
}

CALL(gaussian)
{
    uint32_t x = (uint32_t)a[4].number;
    thm_store64(a[1].at, thm_gaussian_value(a[3].at, x));
    EITHER(thm_gaussian_test, a[2].at, a[3].at, x);
    return 0;
}

CALL(gaussian_batch)
{
    thm_candidate *out = a[1].at;
    for (size_t i = 0; i < a[2].len / THM_CANDIDATE_BYTES; i += THM_BATCH)
        EITHER(thm_gaussian_batch, out + i, (uint8_t *)a[2].at + i * THM_CANDIDATE_BYTES);
    return 0;
}

CALL(scale_in_place)
{
    EITHER(thm_scale_in_place, a[1].at, a[2].at, a[3].at);
    return 0;
}

CALL(keep_below_q)
{
    return (int64_t)EITHER(thm_keep_below_q, a[1].at, a[1].len / 2);
}

CALL(keep_largest)
{
    EITHER(thm_keep_largest, a[1].at, a[2].at);
    return 0;
}

CALL(secret_nibbles)
{
    EITHER(thm_secret_nibbles, a[1].at, a[2].at, (unsigned)a[3].number, a[4].number, a[1].len / 4);
    return 0;
}

CALL(secret_round)
{
    EITHER(thm_secret_round, a[1].at, a[2].at);
    return 0;
}

const call kernel_calls[] = {
    ENTRY(keccak),          ENTRY(arith),          ENTRY(ntt),          ENTRY(inverse_ntt),
    ENTRY(mul_add),         ENTRY(mul_add_all),    ENTRY(poly_mul),     ENTRY(fft_class),
    ENTRY(fft_add_squares), ENTRY(correlate),      ENTRY(cdt_scan),     ENTRY(gaussian),
    ENTRY(gaussian_batch),  ENTRY(scale_in_place), ENTRY(keep_below_q), ENTRY(keep_largest),
    ENTRY(secret_nibbles),  ENTRY(secret_round),   {NULL, NULL},
};
