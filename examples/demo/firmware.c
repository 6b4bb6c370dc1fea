/* The device's side of `make demo`, built for one LEVEL. It makes a key, signs a file that is far
 * larger than its RAM, verifies it, and refuses a changed copy. The files are the host's. */
#include <string.h>

#include "board.h"
#include "thimble/haetae.h"

#define JOIN(a, b, c) a##b##c
#define EXPAND_AND_JOIN(a, b, c) JOIN(a, b, c)
#define HAETAE(name) EXPAND_AND_JOIN(thimble_haetae, LEVEL, _##name)
#define BYTES(name) EXPAND_AND_JOIN(THIMBLE_HAETAE, LEVEL, _##name##_BYTES)

#define INSTRUCTIONS_A_TICK 40
#define PAINT UINT32_C(0x5aa5c33c)

static const uint8_t context[] = {'d', 'e', 'm', 'o'};

static uint8_t pk[BYTES(PUBLIC_KEY)], sk[BYTES(SECRET_KEY)], sig[BYTES(SIGNATURE)];
static uint8_t seed[THIMBLE_HAETAE_SEED_BYTES], rnd[THIMBLE_HAETAE_RND_BYTES], piece[256];
static thimble_haetae_stream stream;

/* ---- The host's files ---- */

static void require(bool condition, const char *what)
{
    if (!condition) {
        board_print("failed: ");
        board_print(what);
        board_print("\n");
        board_exit(1);
    }
}

static int open_file(const char *path, bool for_writing)
{
    int file = board_open(path, for_writing);
    require(file >= 0, path);
    return file;
}

static void get_entropy(uint8_t *bytes, size_t len)
{
    int file = open_file("/dev/urandom", false);
    require(board_read(file, bytes, len) == len, "entropy");
    board_close(file);
}

static void save(const char *path, const uint8_t *bytes, size_t len)
{
    int file = open_file(path, true);
    require(board_write(file, bytes, len), path);
    board_close(file);
}

/* ---- The four steps ---- */

static thimble_status feed(const char *path)
{
    int file = open_file(path, false);
    thimble_status status;
    size_t len;
    do {
        len = board_read(file, piece, sizeof piece);
        status = thimble_haetae_update(&stream, piece, len);
    } while (status == THIMBLE_OK && len == sizeof piece);
    board_close(file);
    return status;
}

static thimble_status make_key(const char *unused)
{
    (void)unused;
    get_entropy(seed, sizeof seed);
    return HAETAE(keygen)(pk, sk, seed);
}

static thimble_status sign(const char *path)
{
    get_entropy(rnd, sizeof rnd);
    thimble_status status = HAETAE(sign_init)(&stream, context, sizeof context, sk);
    if (status == THIMBLE_OK)
        status = feed(path);
    return status == THIMBLE_OK ? HAETAE(sign_final)(sig, &stream, rnd, sk) : status;
}

static thimble_status verify(const char *path)
{
    thimble_status status = HAETAE(verify_init)(&stream, context, sizeof context, pk);
    if (status == THIMBLE_OK)
        status = feed(path);
    return status == THIMBLE_OK ? HAETAE(verify_final)(&stream, sig, sizeof sig, pk) : status;
}

/* ---- Measuring and reporting ---- */

/* Right-aligned, with commas. */
static void print_number(uint64_t number, size_t width)
{
    char text[28];
    char *at = memset(text, ' ', sizeof text);
    at += sizeof text - 1;
    *at = '\0';
    for (unsigned digits = 0; digits == 0 || number != 0; digits++, number /= 10) {
        if (digits != 0 && digits % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + number % 10);
    }
    board_print(strlen(at) > width ? at : text + sizeof text - 1 - width);
}

/* The stack is painted before the step, and the deepest change is sought after it. */
static void run(const char *title, thimble_status (*step)(const char *), const char *path,
                thimble_status expected)
{
    volatile uint32_t *stack = board_stack_bottom;
    uintptr_t sp;
    __asm__ volatile("mov %0, sp" : "=r"(sp));
    size_t words = (sp - (uintptr_t)stack) / sizeof *stack, untouched = 0;
    for (size_t i = 0; i < words; i++)
        stack[i] = PAINT;

    uint32_t start = board_ticks();
    thimble_status status = step(path);
    uint32_t ticks = board_ticks() - start;
    while (untouched < words && stack[untouched] == PAINT)
        untouched++;

    require(status == expected, title);
    board_print(title);
    print_number((words - untouched) * sizeof *stack, 7);
    board_print(" bytes of stack");
    print_number((uint64_t)ticks * INSTRUCTIONS_A_TICK, 15);
    board_print(" instructions\n");
}

int main(void)
{
    board_print("\nHAETAE-");
    print_number(LEVEL, 0);
    board_print(" in ");
    print_number(((uintptr_t)board_ram_end - (uintptr_t)board_stack_bottom) / 1024, 0);
    board_print(" kB of RAM\n");
    run("  made a key            ", make_key, NULL, THIMBLE_OK);
    run("  signed the file       ", sign, "message", THIMBLE_OK);
    run("  verified it           ", verify, "message", THIMBLE_OK);
    run("  refused a changed copy", verify, "changed", THIMBLE_ERROR_SIGNATURE);
    save("public-key", pk, sizeof pk);
    save("signature", sig, sizeof sig);
    return 0;
}
