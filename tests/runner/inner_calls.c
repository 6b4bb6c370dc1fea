/* Other inner functions, for unit tests. */
#include "haetae/cdt_estimate.h"
#include "haetae/challenge.h"
#include "haetae/keygen.h"
#include "haetae/pool.h"
#include "haetae/rounding.h"
#include "haetae/sign.h"
#include "haetae/spread.h"
#include "haetae/ternary.h"
#include "haetae/uniform.h"
#include "haetae/verify.h"
#include "runner.h"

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

CALL(poly_norm)
{
    return thm_poly_norm(a[0].at);
}

CALL(correlation)
{
    thm_correlation u = {{0}, {0}};
    thm_fixed *y = a[0].at;
    for (size_t block = 0; block < a[0].len / sizeof *y / THM_BLOCK; block++)
        thm_correlation_add(p, &u, y + THM_BLOCK * block, a[1].at, block / 8, block % 8);
    return thm_correlation_at(&u, a[2].at);
}

CALL(cdt_estimate)
{
    return thm_cdt_estimate(a[0].at);
}

CALL(cdt_key)
{
    return thm_cdt_key(a[0].at);
}

CALL(hyperball)
{
    /* The fourth argument is the cache. */
    size_t cached = a[3].len / sizeof(thm_cached);
    thm_hyperball ball = {.n = (uint16_t)a[2].number,
                          .first_cached = (uint8_t)(thm_components(p) - cached),
                          .cache = a[3].at};
    thm_memo memos[THM_MAX_COMPONENTS];
    thm_fixed *y = a[0].at;
    thm_copy(ball.seed, a[1].at, sizeof ball.seed);
    thm_hyperball_measure(p, &ball, memos);
    for (size_t i = 0; i < thm_components(p); i++) {
        thm_draw draw;
        for (thm_hyperball_open(&draw, &ball, i); draw.samples < THM_N; y += THM_BLOCK)
            __builtin_memmove(y, thm_hyperball_replay(y, &draw, &ball, &memos[i]),
                              THM_BLOCK * sizeof *y);
    }
    return thm_hyperball_flags(p, &ball);
}

CALL(uniform_draw)
{
    thm_sponge sponge = sponge_at(&a[1], THM_SHAKE128);
    thm_uniform_draw(a[0].at, a[0].len / 2, 0, &sponge);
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
    const thm_products products = {a[0].number, a[1].number};
    return thm_attempt_rejects(p, &products, a[2].number, (uint32_t)a[3].number) != 0;
}

/* One attempt, with every component direct, and with a[5] added to its two products. */
CALL(moved_verdict)
{
    thm_attempt attempt;
    thm_attempt_start(&attempt, p, a[0].at, a[3].at, a[4].at);
    thm_copy(attempt.ball.seed, a[1].at, sizeof attempt.ball.seed);
    attempt.ball.n = (uint16_t)a[2].number;
    attempt.first_direct = 0;
    thm_attempt_sample(&attempt);
    thm_products products;
    thm_copy(&products, a[5].at, sizeof products);
    products.y_y += thm_attempt_commit(&attempt, NULL);
    thm_attempt_challenge(&attempt);
    return thm_attempt_is_accepted(&attempt, &products);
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
    return thm_verify(&other, a[1].at, a[2].at, a[3].at) == THIMBLE_OK;
}

CALL(altered_sign_online)
{
    const thm_params other = altered(p, &a[0]);
    return thm_pool_sign(&other, a[1].at, a[2].at, a[4].at, a[4].len, a[3].at);
}

CALL(planted_leak)
{
    /* A look-up at a secret address, which the constant-time test must catch. */
    const volatile uint8_t *bytes = a[0].at;
    return bytes[bytes[a[0].len - 1] & 1] == 0;
}

const call inner_calls[] = {
    ENTRY(shake),
    ENTRY(poly_norm),
    ENTRY(correlation),
    ENTRY(cdt_estimate),
    ENTRY(cdt_key),
    ENTRY(hyperball),
    ENTRY(uniform_draw),
    ENTRY(uniform_mul_add),
    ENTRY(ternary),
    ENTRY(challenge_sample),
    ENTRY(spread),
    ENTRY(spread_weigh),
    ENTRY(lift_and_high),
    ENTRY(rejects),
    ENTRY(moved_verdict),
    ENTRY(rans_encode),
    ENTRY(rans_decode),
    ENTRY(altered_keygen),
    ENTRY(altered_sign),
    ENTRY(altered_verify),
    ENTRY(altered_sign_online),
    ENTRY(planted_leak),
    {NULL, NULL},
};
