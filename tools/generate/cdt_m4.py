"""Fetch two entries of the Gaussian table on the Cortex-M4, with no address that tells which.

Every limb of the table is multiplied by a + 2^31 b and summed, where a and b are 1 at the wanted
entries and 0 elsewhere. Limbs have 31 bits, so one UMLAL serves both fetches.
"""

from __future__ import annotations

from .cdt import GAPS, limb
from .text import assembly

SUMS = ("r4, r5", "r6, r7", "r8, r9")
WORDS = ("r1", "r2", "r3", "r12")
GROUP = 16  # entries whose a and b fit one register


def terms(number: int) -> list[tuple[int, int, int]]:
    """The limbs of a group that are not 0: their entry in the group, place and value."""
    gaps = GAPS[GROUP * number : GROUP * (number + 1)]
    return [(j, n, limb(gap, n)) for j, gap in enumerate(gaps) for n in range(3) if limb(gap, n)]


def select(bit: int) -> list[str]:
    """r11 gets entry j's a in bit 2j + 1 and its b in bit 2j, if r3 has their group in that bit."""
    return [
        f"ubfx r11, r3, #{bit}, #1",
        f"ubfx r12, r3, #{16 + bit}, #1",
        "mul r11, r11, r1",
        "mla r11, r12, r2, r11",
    ]


def add_up(group: list[tuple[int, int, int]]) -> list[str]:
    code = []
    for i, (j, n, _) in enumerate(group):
        if i % len(WORDS) == 0:
            code.append(f"ldm.w r0!, {{{', '.join(WORDS[: len(group) - i])}}}")
        if i == 0 or group[i - 1][0] != j:
            code.append(f"and.w lr, r10, r11, ror #{2 * j + 1}")
        code.append(f"umlal {SUMS[n]}, {WORDS[i % len(WORDS)]}, lr")
    return code


def source() -> str:
    groups = [terms(number) for number in range(-(-len(GAPS) // GROUP))]
    limbs = [f"{value:#010x}" for group in groups for _, _, value in group]
    full = sum(len(group) == 3 * GROUP for group in groups)
    body = [
        f"/* The first {full} groups have every limb. The stack has the address of their end. */",
        ".Lfull_group:",
        *select(0),
        "lsr.w r3, #1",
        "str.w r3, [sp, #8]",
        *add_up(groups[0]),
        "ldm.w sp, {r1, r2, r3, r12}",
        "cmp.w r0, r12",
        "bne.w .Lfull_group",
    ]
    for bit, group in enumerate(groups[full:]):
        body += [f"/* Entries from {GROUP * (full + bit)} */", *select(bit), *add_up(group)]
        body += ["ldm.w sp, {r1, r2, r3}"] * (group is not groups[-1])
    function = [
        "/* r0: the three sums. r1, r2: the two entries' places in their groups, as masks.",
        " * r3: their groups, as one bit in each half. */",
        "function thm_cdt_fetch_m4",
        "push.w {r0, r4-r11, lr}",
        "address_of r0, thm_cdt_limbs_m4",
        f"add.w r12, r0, #{4 * 3 * GROUP * full}",
        "push.w {r1, r2, r3, r12}",
        "movw r10, #1",
        "movt r10, #0x8000",
        *(f"mov.w r{n}, #0" for n in range(4, 10)),
        *body,
        "ldr.w r0, [sp, #16]",
        "add.w sp, #20",
        "stm.w r0, {r4-r9}",
        "pop.w {r4-r11, pc}",
        "end_function thm_cdt_fetch_m4",
    ]
    words = (f".word {', '.join(limbs[i : i + 6])}" for i in range(0, len(limbs), 6))
    return assembly(__name__, function, ["constants thm_cdt_limbs_m4", *words])
