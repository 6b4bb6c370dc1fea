/* Runs the cases of "cases.h" at one LEVEL, and prints what each step gave and cost. The judge is
 * tools/targets/run.py, since not every emulator has an exit status. With FIT defined as 'v' it
 * only verifies, and as 's' it signs too, with the keys in flash. */
#include "board.h"
#include "thimble/haetae.h"
#include "thimble/hooks.h"

#define JOIN(a, b, c) a##b##c
#define EXPAND_AND_JOIN(a, b, c) JOIN(a, b, c)
#define HAETAE(name) EXPAND_AND_JOIN(thimble_haetae, LEVEL, _##name)
#define BYTES(name) EXPAND_AND_JOIN(THIMBLE_HAETAE, LEVEL, _##name##_BYTES)

/* A message is `repeats` times `msg`. More than once, it is streamed. */
typedef struct {
    const uint8_t *seed, *rnd, *msg, *ctx;
    size_t msg_len, ctx_len;
    unsigned repeats;
} test_case;

#include "cases.h"

static void print_hex(const uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        char text[4] = {"0123456789abcdef"[bytes[i] >> 4], "0123456789abcdef"[bytes[i] & 15], 0, 0};
        text[2] = i % 48 == 47 || i + 1 == len ? '\n' : 0;
        board_print(text);
    }
}

/* ---- Measuring: the stack is painted before a step, and the deepest change is sought after ----
 */

#if defined(__riscv)
#define READ_SP "mv %0, sp"
#elif defined(__AVR__)
#define READ_SP "in %A0, __SP_L__\n\tin %B0, __SP_H__"
#elif defined(__MSP430__)
#define READ_SP "mov r1, %0"
#elif defined(__powerpc__)
#define READ_SP "mr %0, 1"
#else
#define READ_SP "mov %0, sp"
#endif

#if defined(STACK_IS_CUT)
#define PAINT_FROM(top) ((volatile uint8_t *)board_stack_bottom)
#else
#define PAINT_FROM(top) ((volatile uint8_t *)(top)-PAINT_BYTES)
#endif

static volatile uint8_t *bottom;
static uintptr_t top;
static uint32_t start, progress_calls;

#define PAINT(at) ((uint8_t)((uintptr_t)(at) | 0x41))
#define STEP(name, call) \
    do { \
        __asm__ volatile(READ_SP : "=r"(top)); \
        for (volatile uint8_t *at = bottom = PAINT_FROM(top); (uintptr_t)at < top; at++) \
            *at = PAINT(at); \
        start = board_ticks(); \
        report(name, call); \
    } while (0)

static __attribute__((noinline)) void report(const char *name, thimble_status status)
{
    uint32_t ticks = board_ticks() - start;
    while (*bottom == PAINT(bottom))
        bottom++;
    const uint32_t words[] = {(uint32_t)status, top - (uintptr_t)bottom, ticks, progress_calls};
    uint8_t bytes[sizeof words];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(words[i / 4] >> (8 * (i % 4)));
    board_print(name);
    print_hex(bytes, sizeof bytes);
    progress_calls = 0;
}

/* ---- The hooks, for a library that calls them ---- */

void thimble_hook_progress(void)
{
    progress_calls++;
}

#if defined(HOOKS)
void thm_keccak_permute_portable(uint64_t state[25]);

void thimble_hook_keccak(uint64_t state[25])
{
    thm_keccak_permute_portable(state);
    state[0] ^= HOOKS; /* 1 plants a faulty unit */
}
#endif

/* ---- The steps ---- */

static uint8_t sig[BYTES(SIGNATURE)];

#if !defined(FIT)
static uint8_t pk[BYTES(PUBLIC_KEY)], sk[BYTES(SECRET_KEY)];
static thimble_haetae_stream stream, copy;

static thimble_status feed(const test_case *c, thimble_status status)
{
    for (unsigned i = 0; status == THIMBLE_OK && i < c->repeats; i++)
        status = thimble_haetae_update(&stream, c->msg, c->msg_len);
    return status;
}
#endif

int main(void)
{
    for (const test_case *c = cases; c < cases + sizeof cases / sizeof *c; c++) {
#if !defined(FIT)
        STEP("keygen ", HAETAE(keygen)(pk, sk, c->seed));
        print_hex(pk, sizeof pk);
        print_hex(sk, sizeof sk);
        if (c->repeats > 1) {
            STEP("hash ", feed(c, HAETAE(sign_init)(&stream, c->ctx, c->ctx_len, sk)));
            copy = stream;
            STEP("sign ", HAETAE(sign_final)(sig, &stream, c->rnd, sk));
            print_hex(sig, sizeof sig);
            STEP("verify ", HAETAE(verify_final)(&copy, sig, sizeof sig, pk));
            STEP("refuse ",
                 HAETAE(verify)(sig, sizeof sig, c->msg, c->msg_len, c->ctx, c->ctx_len, pk));
            continue;
        }
#endif
#if defined(FIT) && FIT == 'v'
        for (size_t i = 0; i < sizeof sig; i++)
            sig[i] = received[i];
#else
        STEP("sign ", HAETAE(sign)(sig, c->msg, c->msg_len, c->ctx, c->ctx_len, c->rnd, sk));
        print_hex(sig, sizeof sig);
#endif
        STEP("verify ",
             HAETAE(verify)(sig, sizeof sig, c->msg, c->msg_len, c->ctx, c->ctx_len, pk));
        sig[40] ^= 1;
        STEP("refuse ",
             HAETAE(verify)(sig, sizeof sig, c->msg, c->msg_len, c->ctx, c->ctx_len, pk));
    }
    board_print("done\n");
    board_exit(0);
}
