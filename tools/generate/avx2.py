"""For the AVX2 back end: tables in the order that its lanes want, and a round of Keccak."""

from __future__ import annotations

from .cdt import GAPS, LIMB_BITS, limb
from .keccak import rho_offsets
from .roots import Q, rev8
from .text import c_array, c_file

Q_INVERSE = pow(Q, -1, 2**16)
XOR3, CHI = 0x96, 0xD2  # truth tables


def montgomery(w: int) -> tuple[int, int]:
    """2^16 w mod q, and that over q mod 2^16."""
    return 2**16 * w % Q, 2**16 * w % Q * Q_INVERSE % 2**16


def ntt_tables() -> str:
    """Layer s multiplies entry 128 + i by the zeta of node 2^s + i mod 2^s."""
    nodes = [2**s + i % 2**s for s in range(8) for i in range(max(16, 2**s))]
    parts = []
    for name, sign in (("forward", 1), ("inverse", -1)):
        pairs = [montgomery(pow(426, sign * rev8(node), Q)) for node in nodes]
        parts.append(c_array(f"uint16_t {name}_zetas", [pair[0] for pair in pairs]))
        parts.append(c_array(f"uint16_t {name}_quotients", [pair[1] for pair in pairs]))
    return c_file(__name__, *parts)


def cdt_tree() -> str:
    """Step s of a binary search has 2^s entries to choose from. Those past the end have gap 0."""
    gaps, starts = [], [0]
    for s in range(8):
        level = GAPS[2 ** (7 - s) - 1 :: 2 ** (8 - s)]
        reachable = (len(GAPS) >> (8 - s)) + 1
        gaps += level + [0] * (-(-reachable // 8) * 8 - len(level))
        starts.append(len(gaps))
    assert all(limb(gap, n) or not gap >> LIMB_BITS * n for gap in gaps for n in range(3))
    return c_file(
        __name__,
        "/* Where the entries of each step start. */\n" + c_array("uint8_t tree_starts", starts),
        *(
            c_array(f"uint32_t tree_{name}", [f"0x{limb(gap, n):08x}" for gap in gaps])
            for n, name in enumerate(("low", "middle", "high"))
        ),
    )


def keccak_round() -> str:
    """One round with AVX-512VL. Lane (x, y) is in register x + 5 y, and 25 to 31 are spare."""
    rho, code = rho_offsets(), []

    def emit(mnemonic: str, constant: int | None, *registers: int) -> None:
        """The result's register comes last."""
        operands = [f"${constant}"] * (constant is not None) + [f"%%ymm{n}" for n in registers]
        code.append(f"{mnemonic} {','.join(operands)}")

    for x in range(5):
        emit("vmovdqa64", None, x, 25 + x)
        emit("vpternlogq", XOR3, x + 5, x + 10, 25 + x)
        emit("vpternlogq", XOR3, x + 15, x + 20, 25 + x)
    for x in range(5):
        emit("vprolq", 1, 25 + (x + 1) % 5, 30)
        for y in range(5):
            emit("vpternlogq", XOR3, 25 + (x + 4) % 5, 30, x + 5 * y)
    x, y = 1, 0  # pi is one cycle of 24 lanes, so rho moves each to the place just left
    emit("vmovdqa64", None, 1, 31)
    for step in range(24):
        target, (x, y) = x + 5 * y, ((x + 3 * y) % 5, x)
        emit("vprolq", rho[x, y], x + 5 * y if step < 23 else 31, target)
    for row in range(0, 25, 5):
        emit("vmovdqa64", None, row, 25)
        emit("vmovdqa64", None, row + 1, 26)
        inputs = [*range(row, row + 5), 25, 26]
        for x in range(5):
            emit("vpternlogq", CHI, inputs[x + 2], inputs[x + 1], row + x)
    lines = " \\\n".join(f'    "{line}\\n"' for line in code)
    return c_file(__name__, f"/* All but iota. */\n#define KECCAK_ROUND \\\n{lines}")
