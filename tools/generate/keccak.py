"""The constants of Keccak-f[1600], derived as in FIPS 202, section 3.2."""

from __future__ import annotations

from .text import c_array, c_file


def rho_offsets() -> dict[tuple[int, int], int]:
    offsets, x, y = {(0, 0): 0}, 1, 0
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def round_constants() -> list[int]:
    constants, lfsr = [], 1
    for _ in range(24):
        constant = 0
        for j in range(7):
            constant |= (lfsr & 1) << (2**j - 1)
            lfsr = (lfsr << 1) ^ (0x171 if lfsr & 0x80 else 0)
        constants.append(constant)
    return constants


def tables() -> str:
    rho = rho_offsets()
    return c_file(
        __name__,
        c_array("uint64_t round_constants", [f"0x{c:016x}" for c in round_constants()]),
        "/* The rotation of lane x + 5y. */\n"
        + c_array("uint8_t rho", [rho[i % 5, i // 5] for i in range(25)]),
        "#if THM_SMALL_KECCAK\n/* Where it then goes. */\n"
        + c_array("uint8_t pi", [y + 5 * ((2 * x + 3 * y) % 5) for y in range(5) for x in range(5)])
        + "\n#endif",
    )
