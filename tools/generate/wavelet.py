"""The tables of Wavelet's encodings: section 6 of its specification."""

from __future__ import annotations

from .text import c_array, c_file

# For each length in bits, its groups in code order.
CODES = {
    "2tmr": {2: "22 21", 3: "12 11", 4: "20 10 02", 5: "01 00"},
    "3tmr": {
        3: "222 221 212 122 211",
        4: "121 112 111",
        6: "220 202 022 210 201 021 120 102 012 110 101",
        7: "011",
        9: "200",
        10: "020 002 100 010 001 000",
    },
}
CODE_BITS = 10


def planes(trits: list[int], shift: int) -> int:
    """The l bits, and the h bits `shift` places above them."""
    return sum(((trit != 0) | (trit == 2) << shift) << at for at, trit in enumerate(trits))


def code_table(name: str) -> str:
    entries, end = [], 0
    for bits, groups in CODES[name].items():
        for group in groups.split():
            end += 1 << (CODE_BITS - bits)
            entries.append(f"{{{end}, {bits}, {planes([*map(int, group)], 4):#04x}}}")
    assert end == 1 << CODE_BITS  # the code is complete, so every search ends
    return c_array(f"thm_wave_code thm_wave_{name}", entries, "const THM_FLASH")


def tables() -> str:
    digits = [f"{planes([byte // 3**i % 3 for i in range(5)], 8):#06x}" for byte in range(243)]
    return c_file(
        __name__,
        '#include "wavelet/codes.h"',
        c_array("uint16_t thm_wave_digits", digits, "const THM_FLASH"),
        c_array(
            "uint8_t thm_wave_bits_in_base_3",
            [int(f"{n:b}", 3) for n in range(32)],
            "const THM_FLASH",
        ),
        *map(code_table, CODES),
    )
