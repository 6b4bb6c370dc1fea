/* Runs one call under Unicorn, and follows which bytes of registers and of RAM depend on a secret.
 * taint.py is the driver, and flow.py decodes every instruction beforehand. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unicorn/unicorn.h>

enum { FLASH = 1 << 24, FLASH_BYTES = 1 << 20, RAM = 2 << 24, RAM_BYTES = 1 << 17 };
enum { UNKNOWN, COMPUTE, COPY, LOAD, LOAD_SIGNED, STORE, PUBLISH };
enum { ALL_BYTES = 15, ARM_PC = 15 };

typedef struct {
    uint32_t reads, writes, mixes_into, must_be_public;
    uint8_t kind, count, registers[16];
} flow;

typedef struct {
    const flow *code; /* one entry for each halfword of flash */
    uint8_t *flash, *ram, *shadow;
    uint32_t riscv, entry, sp, arguments[8];
    /* Results. */
    uint32_t result, pc, secret; /* a bit for each register that has a secret in it */
    const char *fault;
} call;

typedef struct {
    call *call;
    uint8_t bytes[32]; /* for a register that has a secret: a bit for each such byte */
    const flow *now;
    unsigned moved; /* registers, by the present instruction */
} tracker;

static int id_of(const call *c, unsigned n)
{
    if (c->riscv)
        return UC_RISCV_REG_X0 + (int)n;
    return n == 13 ? UC_ARM_REG_SP : n == 14 ? UC_ARM_REG_LR : UC_ARM_REG_R0 + (int)n;
}

static uint32_t get(uc_engine *uc, const call *c, unsigned n)
{
    uint64_t value = 0;
    uc_reg_read(uc, id_of(c, n), &value);
    return (uint32_t)value;
}

static void set(uc_engine *uc, const call *c, unsigned n, uint64_t value)
{
    uc_reg_write(uc, id_of(c, n), &value);
}

static void fail(uc_engine *uc, call *c, const char *why)
{
    c->fault = c->fault ? c->fault : why;
    uc_emu_stop(uc);
}

static unsigned secret_bytes(const tracker *t, unsigned n)
{
    return t->call->secret >> n & 1 ? t->bytes[n] : 0;
}

static void set_secret_bytes(tracker *t, unsigned n, unsigned bytes)
{
    t->bytes[n] = (uint8_t)bytes;
    t->call->secret = (t->call->secret & ~(1u << n)) | (uint32_t)(bytes != 0) << n;
}

/* One move publishes its register. Two in a row hold an address and a length. */
static void publish(uc_engine *uc, tracker *t, const flow *before, const flow *f)
{
    call *c = t->call;
    set_secret_bytes(t, f->registers[0], 0);
    if (before->kind != PUBLISH)
        return;
    uint32_t at = get(uc, c, before->registers[0]) - RAM, len = get(uc, c, f->registers[0]);
    if (at >= RAM_BYTES || len > RAM_BYTES - at)
        fail(uc, c, "what is declassified is not in RAM");
    else
        memset(c->shadow + at, 0, len);
}

static void on_instruction(uc_engine *uc, uint64_t address, uint32_t size, void *context)
{
    tracker *t = context;
    call *c = t->call;
    const flow *before = t->now, *f = &c->code[(address - FLASH) / 2];
    (void)size;
    if (c->fault)
        return;
    if (t->moved < before->count && before->kind >= LOAD && before->kind <= STORE) {
        fail(uc, c, "the emulator did not report a load or a store");
        return;
    }
    c->pc = (uint32_t)address;
    t->now = f;
    t->moved = 0;
    if (c->secret & f->must_be_public) {
        fail(uc, c, "a branch, an address or an instruction's time depends on a secret");
    } else if (f->kind == COMPUTE && !(c->secret & f->reads)) {
        c->secret &= ~f->writes;
    } else if (f->kind == COMPUTE) {
        c->secret |= f->writes | f->mixes_into;
        for (uint32_t rest = f->writes | f->mixes_into; rest != 0; rest &= rest - 1)
            t->bytes[__builtin_ctz(rest)] = ALL_BYTES;
    } else if (f->kind == COPY) {
        set_secret_bytes(t, f->registers[0], secret_bytes(t, f->registers[1]));
    } else if (f->kind == PUBLISH) {
        publish(uc, t, before, f);
    } else if (f->kind == UNKNOWN) {
        fail(uc, c, "flow.py does not know this instruction");
    }
}

static void on_access(uc_engine *uc, uc_mem_type type, uint64_t address, int size, int64_t value,
                      void *context)
{
    tracker *t = context;
    const flow *f = t->now;
    (void)value;
    if (t->moved == f->count) /* an access across two pages is reported again, in parts */
        return;
    uint8_t of_flash[4] = {0},
            *shadow = address < RAM ? of_flash : t->call->shadow + (address - RAM);
    unsigned n = f->registers[t->moved++], bytes = 0;
    if (type == UC_MEM_WRITE) {
        for (int i = 0; i < size; i++)
            shadow[i] = secret_bytes(t, n) >> i & 1;
        return;
    }
    for (int i = 0; i < size; i++)
        bytes |= (unsigned)shadow[i] << i;
    set_secret_bytes(t, n, bytes != 0 && f->kind == LOAD_SIGNED ? ALL_BYTES : bytes);
    if (bytes != 0 && n == ARM_PC && !t->call->riscv)
        fail(uc, t->call, "a secret is loaded into pc");
}

/* As in the meter: no code is ever written, so Unicorn need not look for any at each store. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it defines functions */
#define SKIP_THE_SEARCH(target) \
    void *page_collection_lock_##target(void) \
    { \
        return NULL; \
    } \
    void page_collection_unlock_##target(void) \
    { \
    } \
    void tb_invalidate_phys_page_fast_##target(void) \
    { \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
SKIP_THE_SEARCH(arm)
SKIP_THE_SEARCH(riscv32)

/* Runs the call until it returns to the first address of flash. */
void taint_run(call *c)
{
    static const flow nothing = {.kind = COMPUTE};
    tracker t = {.call = c, .now = &nothing};
    uc_engine *uc;
    uc_hook hook;
    uc_err error = c->riscv ? uc_open(UC_ARCH_RISCV, UC_MODE_RISCV32, &uc)
                            : uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &uc);
    if (error) {
        c->fault = uc_strerror(error);
        return;
    }
    uint32_t thumb = !c->riscv, first_argument = c->riscv ? 10 : 0;
    if (thumb)
        uc_ctl_set_cpu_model(uc, UC_CPU_ARM_CORTEX_M4);
    uc_mem_map_ptr(uc, FLASH, FLASH_BYTES, UC_PROT_READ | UC_PROT_EXEC, c->flash);
    uc_mem_map_ptr(uc, RAM, RAM_BYTES, UC_PROT_ALL, c->ram);
    uc_hook_add(uc, &hook, UC_HOOK_CODE, on_instruction, &t, FLASH, FLASH + FLASH_BYTES - 1);
    uc_hook_add(uc, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, on_access, &t, FLASH,
                RAM + RAM_BYTES - 1);
    for (unsigned n = 0; n < (thumb ? 4 : 8); n++)
        set(uc, c, first_argument + n, c->arguments[n]);
    set(uc, c, thumb ? 13 : 2, c->sp);
    set(uc, c, thumb ? 14 : 1, FLASH | thumb);
    error = uc_emu_start(uc, c->entry | thumb, FLASH, 0, 0);
    if (error)
        fail(uc, c, uc_strerror(error));
    c->result = get(uc, c, first_argument);
    uc_close(uc);
}
