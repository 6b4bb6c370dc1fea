/* Inner functions, for unit tests. Arrays of numbers are in the machine's own byte order. */
#include "haetae/cdt.h"
#include "haetae/cdt_estimate.h"
#include "haetae/challenge.h"
#include "haetae/fft.h"
#include "haetae/keygen.h"
#include "haetae/rounding.h"
#include "haetae/sign.h"
#include "haetae/spread.h"
#include "haetae/ternary.h"
#include "haetae/uniform.h"
#include "haetae/verify.h"
#include "runner.h"

/* For a kernel, the first argument says whether to take its portable twin. */
#define EITHER(kernel, ...) (a[0].number ? kernel##_portable(__VA_ARGS__) : kernel(__VA_ARGS__))

/* A sponge whose present block is the start of these 200 bytes, however unlikely that is. */
static thm_sponge sponge_at(const argument *state, uint8_t rate)
{
    thm_sponge sponge;
    thm_shake_start(&sponge, rate);
    thm_keccak_xor(sponge.state, 0, THM_LANES, state->at);
    return sponge;
}

/* Parameters under which a path that is too rare to find is taken. */
static thm_params altered(const thm_params *p, const argument *changes)
{
    const int32_t *by = changes->at;
    thm_params copy = *p;
    copy.key_bound += by[0];
    copy.base_z = (uint16_t)(copy.base_z + by[1]);
    copy.base_h = (uint16_t)(copy.base_h + by[2]);
    copy.sig_bytes = (uint16_t)(copy.sig_bytes + by[3]);
    copy.table_z.radius = (uint8_t)(copy.table_z.radius + by[4]);
    return copy;
}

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

CALL(shake)
{
    thm_sponge sponge;
    size_t cut = (size_t)a[3].number;
    thm_shake_start(&sponge, (uint8_t)a[0].number);
    thm_shake_absorb(&sponge, a[2].at, cut);
    thm_shake_absorb(&sponge, (uint8_t *)a[2].at + cut, a[2].len - cut);
    thm_shake_finish(&sponge);
    thm_shake_squeeze(&sponge, a[1].at, a[1].len);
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
        w[13] = EITHER(thm_leading_zeros, w[0] | 1);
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

CALL(poly_norm)
{
    return thm_poly_norm(a[0].at);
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

CALL(correlation)
{
    thm_correlation u = {{0}, {0}};
    thm_fixed *y = a[0].at;
    for (size_t block = 0; block < a[0].len / sizeof *y / THM_BLOCK; block++)
        thm_correlation_add(p, &u, y + THM_BLOCK * block, a[1].at, block / 8, block % 8);
    return thm_correlation_at(&u, a[2].at);
}

CALL(cdt_scan)
{
    EITHER(thm_cdt_scan, a[1].at, a[2].at, a[3].at);
    return 0;
}

CALL(cdt_estimate)
{
    return thm_cdt_estimate(a[0].at);
}

CALL(cdt_key)
{
    return thm_cdt_key(a[0].at);
}

CALL(gaussian)
{
    uint32_t x = (uint32_t)a[3].number;
    thm_store64(a[0].at, thm_gaussian_value(a[2].at, x));
    return thm_gaussian_test(a[1].at, a[2].at, x) != 0;
}

CALL(hyperball)
{
    thm_hyperball ball = {.n = (uint16_t)a[2].number};
    thm_memo memos[THM_MAX_COMPONENTS];
    thm_fixed *y = a[0].at;
    thm_copy(ball.seed, a[1].at, sizeof ball.seed);
    thm_hyperball_measure(p, &ball, memos);
    for (size_t i = 0; i < thm_components(p); i++) {
        thm_draw draw;
        for (thm_hyperball_open(&draw, &ball, i); draw.samples < THM_N; y += THM_BLOCK)
            thm_hyperball_replay(y, &draw, &ball, &memos[i]);
    }
    return thm_hyperball_flags(p, &ball);
}

CALL(uniform_draw)
{
    thm_sponge sponge = sponge_at(&a[1], THM_SHAKE128);
    thm_uniform_draw(a[0].at, a[0].len / 2, &sponge);
    return 0;
}

CALL(uniform_mul_add)
{
    thm_sponge sponge = sponge_at(&a[2], THM_SHAKE128);
    thm_uniform_mul_add(a[0].at, a[1].at, a[0].len / 2, &sponge);
    return 0;
}

CALL(ternary)
{
    thm_sponge sponge = sponge_at(&a[1], THM_SHAKE256);
    thm_ternary(a[0].at, &sponge);
    return 0;
}

CALL(challenge_sample)
{
    thm_sponge sponge = sponge_at(&a[1], THM_SHAKE256);
    thm_challenge_sample(p, a[0].at, &sponge);
    return 0;
}

CALL(spread)
{
    return thm_spread(p, a[0].at);
}

CALL(spread_weigh)
{
    return thm_spread_weigh(p, a[0].at);
}

CALL(lift_and_high)
{
    /* For every half in [-q, q). */
    int32_t *out = a[0].at;
    for (int32_t half = -THM_Q; half < THM_Q; half++, out += 2) {
        out[0] = thm_lift(half, (uint32_t)a[1].number);
        out[1] = thm_high_bits(out[0], p->log2_alpha, p->m);
    }
    return 0;
}

CALL(rejects)
{
    const thm_products products = {a[0].number, a[1].number, a[2].number};
    return thm_sign_rejects(p, &products, (uint32_t)a[3].number) != 0;
}

CALL(rans_encode)
{
    /* Returns the stream's length, or -1. A state of 0 means the usual one. */
    uint8_t *end = (uint8_t *)a[0].at + a[0].len;
    thm_rans_encoder encoder = thm_rans_encode_start(end, a[0].len);
    if (a[3].number)
        encoder.state = (uint32_t)a[3].number;
    bool done = thm_rans_encode(&encoder, a[1].at, a[2].number ? &p->table_h : &p->table_z) &&
                thm_rans_encode_finish(&encoder);
    return done ? end - encoder.next : -1;
}

CALL(rans_decode)
{
    thm_rans_decoder decoder;
    if (!thm_rans_decode_start(&decoder, a[1].at, a[1].len))
        return false;
    thm_rans_decode(&decoder, a[0].at, a[2].number ? &p->table_h : &p->table_z);
    return thm_rans_decode_finish(&decoder);
}

CALL(altered_keygen)
{
    const thm_params other = altered(p, &a[0]);
    thm_keygen(&other, a[1].at, a[2].at, a[3].at);
    return 0;
}

CALL(altered_sign)
{
    const thm_params other = altered(p, &a[0]);
    return thm_sign(&other, a[1].at, a[2].at, a[3].at, a[4].at);
}

CALL(altered_verify)
{
    const thm_params other = altered(p, &a[0]);
    return thm_verify(&other, a[1].at, a[2].at, a[3].at);
}

CALL(planted_leak)
{
    /* A look-up at a secret address, which the constant-time test must catch. */
    const volatile uint8_t *bytes = a[0].at;
    return bytes[bytes[a[0].len - 1] & 1] == 0;
}

const call inner_calls[] = {
    ENTRY(keccak),          ENTRY(shake),           ENTRY(arith),          ENTRY(ntt),
    ENTRY(inverse_ntt),     ENTRY(mul_add),         ENTRY(poly_norm),      ENTRY(fft_class),
    ENTRY(fft_add_squares), ENTRY(correlate),       ENTRY(correlation),    ENTRY(cdt_scan),
    ENTRY(cdt_estimate),    ENTRY(cdt_key),         ENTRY(gaussian),       ENTRY(hyperball),
    ENTRY(uniform_draw),    ENTRY(uniform_mul_add), ENTRY(ternary),        ENTRY(challenge_sample),
    ENTRY(spread),          ENTRY(spread_weigh),    ENTRY(lift_and_high),  ENTRY(rejects),
    ENTRY(rans_encode),     ENTRY(rans_decode),     ENTRY(altered_keygen), ENTRY(altered_sign),
    ENTRY(altered_verify),  ENTRY(planted_leak),    {NULL, NULL},
};
