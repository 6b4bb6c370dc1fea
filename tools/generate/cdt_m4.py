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


def group(number: int) -> tuple[list[str], list[int]]:
    """The code for one group of entries, and the limbs that it reads."""
    gaps = GAPS[GROUP * number : GROUP * (number + 1)]
    terms = [(j, n, limb(gap, n)) for j, gap in enumerate(gaps) for n in range(3) if limb(gap, n)]
    code = [
        f"/* Entries from {GROUP * number}: r11 gets entry j's a in bit 2j + 1 and b in bit 2j. */",
        "ldm.w sp, {r1, r2, r3}",
        f"ubfx r11, r3, #{number}, #1",
        f"ubfx r3, r3, #{16 + number}, #1",
        "mul r11, r11, r1",
        "mla r11, r3, r2, r11",
    ]
    for i, (j, n, _) in enumerate(terms):
        if i % len(WORDS) == 0:
            code.append(f"ldm.w r0!, {{{', '.join(WORDS[: len(terms) - i])}}}")
        if i == 0 or terms[i - 1][0] != j:
            code.append(f"and.w lr, r10, r11, ror #{2 * j + 1}")
        code.append(f"umlal {SUMS[n]}, {WORDS[i % len(WORDS)]}, lr")
    return code, [value for _, _, value in terms]


def source() -> str:
    groups = [group(number) for number in range(-(-len(GAPS) // GROUP))]
    limbs = [f"{value:#010x}" for _, values in groups for value in values]
    function = [
        "/* r0: the three sums. r1, r2: the two entries' places in their groups, as masks.",
        " * r3: their groups, as one bit in each half. */",
        "function thm_cdt_fetch_m4",
        "push.w {r0, r4-r11, lr}",
        "push.w {r1, r2, r3}",
        "address_of r0, thm_cdt_limbs_m4",
        "movw r10, #1",
        "movt r10, #0x8000",
        *(f"mov.w r{n}, #0" for n in range(4, 10)),
        *(line for code, _ in groups for line in code),
        "ldr.w r0, [sp, #12]",
        "add.w sp, #16",
        "stm.w r0, {r4-r9}",
        "pop.w {r4-r11, pc}",
        "end_function thm_cdt_fetch_m4",
    ]
    words = (f".word {', '.join(limbs[i : i + 6])}" for i in range(0, len(limbs), 6))
    return assembly(__name__, function, ["constants thm_cdt_limbs_m4", *words])
