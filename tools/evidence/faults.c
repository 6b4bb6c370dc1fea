/* Runs Thumb code under Unicorn. Before each instruction in the given ranges, it forks a copy that
 * skips that one instruction and runs on. It prints the address, and whether the copy got through.
 * The last line is the same for the run with no fault. faults.py is the driver. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unicorn/unicorn.h>
#include <unistd.h>

/* The words of the file "plan". A run gets through if it enters the goal, or if it returns 0 and
 * there is no goal. Ranges follow, as a first and a last address. */
enum { FLASH, RAM, ENTRY, SP, ARGUMENTS, FROM = ARGUMENTS + 4, GOAL, GOAL_END, RANGES };
enum { MOST_WORDS = 200, MEMORY_BYTES = 8 << 20, MOST_INSTRUCTIONS = 20000000 };

static uint32_t plan[MOST_WORDS], words, landing;
static uint8_t *flash;
static enum { WAITING, ARMED, CHOSEN, SKIPPING, FAULTED } phase;
static uint32_t group, group_end, victim, instructions;

static uint8_t *code_at(uint32_t address)
{
    return flash + (address - plan[FLASH]);
}

static uint32_t size_at(uint32_t address)
{
    return code_at(address)[1] >= 0xe8 ? 4 : 2;
}

/* Unicorn cannot stop inside an IT block, so that is one group with its IT. */
static uint32_t end_of_group(uint32_t address)
{
    unsigned mask = code_at(address)[1] == 0xbf ? code_at(address)[0] & 15u : 0;
    for (address += size_at(address); mask % 16 != 0; mask *= 2)
        address += size_at(address);
    return address;
}

static bool is_in_a_range(uint32_t address)
{
    for (uint32_t i = RANGES; i < words; i += 2) {
        if (plan[i] <= address && address <= plan[i + 1])
            return true;
    }
    return false;
}

static _Noreturn void end(bool through)
{
    printf("%u %d\n", phase < CHOSEN ? 0 : victim, through);
    _exit(fflush(stdout));
}

static void on_instruction(uc_engine *uc, uint64_t address, uint32_t size, void *context)
{
    uint32_t pc = (uint32_t)address;
    bool in_group = pc > group && pc < group_end;
    (void)size, (void)context;
    instructions += phase == FAULTED; /* a fault may leave it in a loop */
    if ((plan[GOAL] <= pc && pc < plan[GOAL_END]) || instructions > MOST_INSTRUCTIONS)
        end(instructions <= MOST_INSTRUCTIONS);
    if (phase == SKIPPING && pc != group && !in_group)
        uc_emu_stop(uc);
    if (phase == WAITING && pc == plan[FROM])
        phase = ARMED;
    if (phase != ARMED || in_group || !is_in_a_range(pc))
        return;
    group = pc;
    group_end = end_of_group(pc);
    for (victim = group; victim < group_end; victim += size_at(victim)) {
        if (fork() == 0) {
            phase = CHOSEN;
            uc_emu_stop(uc);
            return;
        }
        int status = 1;
        if (wait(&status) < 0 || status != 0)
            exit(1);
    }
}

static uint32_t get(uc_engine *uc, int id)
{
    uint32_t value = 0;
    uc_reg_read(uc, id, &value);
    return value;
}

static void run_on(uc_engine *uc, uint32_t pc)
{
    if (uc_emu_start(uc, pc | 1, landing, 0, 0) != UC_ERR_OK)
        end(false);
    if (get(uc, UC_ARM_REG_PC) == landing)
        end(plan[GOAL] == 0 && get(uc, UC_ARM_REG_R0) == 0);
}

static void rewrite_victim(uc_engine *uc, const void *bytes, uint32_t size)
{
    memcpy(code_at(victim), bytes, size);
    uc_ctl_remove_cache(uc, (uint64_t)victim, (uint64_t)victim + size);
}

static size_t load(void *memory, size_t size, const char *name)
{
    FILE *file = fopen(name, "rb");
    size_t len = file && memory ? fread(memory, 1, size, file) : 0;
    if (len == 0 || fclose(file) != 0)
        exit(1);
    return len;
}

int main(void)
{
    uc_engine *uc;
    uc_hook hook;
    uint8_t *ram = aligned_alloc(4096, MEMORY_BYTES), kept[4];
    flash = aligned_alloc(4096, MEMORY_BYTES);
    words = (uint32_t)load(plan, sizeof plan, "plan") / 4;
    size_t flash_len = load(flash, MEMORY_BYTES, "flash"), ram_len = load(ram, MEMORY_BYTES, "ram");
    landing = plan[FLASH] + (uint32_t)flash_len - 4;
    if (uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &uc) ||
        uc_ctl_set_cpu_model(uc, UC_CPU_ARM_CORTEX_M4) ||
        uc_mem_map_ptr(uc, plan[FLASH], flash_len, UC_PROT_READ | UC_PROT_EXEC, flash) ||
        uc_mem_map_ptr(uc, plan[RAM], ram_len, UC_PROT_READ | UC_PROT_WRITE, ram) ||
        uc_hook_add(uc, &hook, UC_HOOK_CODE, on_instruction, NULL, 1, 0))
        exit(1);
    for (int n = 0; n < 4; n++)
        uc_reg_write(uc, UC_ARM_REG_R0 + n, &plan[ARGUMENTS + n]);
    uc_reg_write(uc, UC_ARM_REG_SP, &plan[SP]);
    uc_reg_write(uc, UC_ARM_REG_LR, &(uint32_t){landing | 1});
    run_on(uc, plan[ENTRY]);

    uint32_t size = size_at(victim);
    memcpy(kept, code_at(victim), size);
    rewrite_victim(uc, size == 2 ? "\x00\xbf" : "\xaf\xf3\x00\x80", size); /* NOP */
    phase = SKIPPING;
    run_on(uc, group);
    rewrite_victim(uc, kept, size);
    phase = FAULTED;
    run_on(uc, get(uc, UC_ARM_REG_PC));
    end(false);
}
