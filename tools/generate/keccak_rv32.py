"""Keccak-f[1600] for RV32I.

With no rotation, a lane takes six instructions to rotate however it is split, so it stays as its
low and high words. With no and-not, chi would need 50 inversions a round. Keeping six lanes
inverted between rounds (the Keccak team's lane complementing) leaves few. A round reads one copy of
the state and writes the other, with the five thetas and one plane in registers.
"""

from __future__ import annotations

from collections.abc import Iterator

from .keccak import rho_offsets, round_constants
from .text import banner

Pair = tuple[str, str]
INVERTED = {1, 2, 8, 12, 17, 20}
SAVED = ["ra", *(f"s{n}" for n in range(12))]
FREE = [*SAVED, *(f"t{n}" for n in range(7)), "a3", "a4", "a5", "a6", "a7"]  # a0 to a2 are pointers
THETA, PLANE = ([(FREE[n], FREE[n + 1]) for n in range(at, at + 10, 2)] for at in (0, 10))
SPARE, TEMPORARY = (FREE[20], FREE[21]), FREE[22]
FRAME = 256  # the second state, then the saved registers


def rotate(out: Pair, lane: Pair, amount: int) -> Iterator[str]:
    lane, amount = (lane[::-1] if amount > 32 else lane), amount % 32
    for half in range(2):
        yield f"slli {out[half]}, {lane[half]}, {amount}"
        yield f"srli {TEMPORARY}, {lane[1 - half]}, {32 - amount}"
        yield f"or {out[half]}, {out[half]}, {TEMPORARY}"


def theta() -> Iterator[str]:
    for x in range(5):
        for half, parity in enumerate(PLANE[x]):
            yield f"lw {parity}, {8 * x + 4 * half}(a0)"
            for y in range(1, 5):
                yield f"lw {SPARE[half]}, {8 * (x + 5 * y) + 4 * half}(a0)"
                yield f"xor {parity}, {parity}, {SPARE[half]}"
    for x in range(5):
        yield from rotate(THETA[x], PLANE[(x + 1) % 5], 1)
        yield from (f"xor {a}, {a}, {b}" for a, b in zip(THETA[x], PLANE[x - 1]))


def plane(y: int) -> Iterator[str]:
    odd_columns = [sum(lane % 5 == x for lane in INVERTED) % 2 for x in range(5)]
    inverted = []
    for x in range(5):
        column = (x + 3 * y) % 5
        source, amount = column + 5 * x, rho_offsets()[column, x]
        inverted.append(
            (source in INVERTED) ^ odd_columns[column - 1] ^ odd_columns[(column + 1) % 5]
        )
        lane = SPARE if amount else PLANE[x]
        yield from (f"lw {lane[half]}, {8 * source + 4 * half}(a0)" for half in range(2))
        yield from (f"xor {a}, {a}, {b}" for a, b in zip(lane, THETA[column]))
        yield from rotate(PLANE[x], lane, amount) if amount else ()
    for x in range(5):
        # ~b & c is an AND if only b is inverted, and the inverse of an OR if only c is.
        flip, b_inverted, c_inverted = (
            inverted[x] ^ (x + 5 * y in INVERTED),
            inverted[(x + 1) % 5],
            inverted[(x + 2) % 5],
        )
        for half, out in enumerate(SPARE):
            a, b, c = (PLANE[(x + n) % 5][half] for n in range(3))
            if b_inverted == c_inverted:
                b, c = (b, c) if b_inverted == flip else (c, b)
                yield f"not {out}, {b}"
                yield f"{'or' if flip else 'and'} {out}, {out}, {c}"
            else:
                yield f"{'or' if c_inverted else 'and'} {out}, {b}, {c}"
                yield from [f"not {out}, {out}"] * (c_inverted != flip)
            yield f"xor {out}, {out}, {a}"
            if x == y == 0:
                yield from (f"lw {TEMPORARY}, {4 * half}(a2)", f"xor {out}, {out}, {TEMPORARY}")
            yield f"sw {out}, {8 * (x + 5 * y) + 4 * half}(a1)"


def source() -> str:
    name, offsets = "thm_keccak_permute_rv32", [8 * n + h for n in sorted(INVERTED) for h in (0, 4)]
    invert = [s for at in offsets for s in (f"lw a3, {at}(a0)", "not a3, a3", f"sw a3, {at}(a0)")]
    code = [
        f'.section .text.{name}, "ax", @progbits',
        *(f".global {name}", f".type {name}, @function", ".balign 4", f"{name}:"),
        f"addi sp, sp, -{FRAME}",
        *(f"sw {register}, {200 + 4 * n}(sp)" for n, register in enumerate(SAVED)),
        *invert,
        *("mv a1, sp", "lla a2, .Lround_constants", ".Lround:"),
        *theta(),
        *(line for y in range(5) for line in plane(y)),
        *("mv a3, a0", "mv a0, a1", "mv a1, a3", "addi a2, a2, 8"),
        *("lla a3, .Lround_constants + 8 * 24", "bne a2, a3, .Lround"),
        *invert,
        *(f"lw {register}, {200 + 4 * n}(sp)" for n, register in enumerate(SAVED)),
        *(f"addi sp, sp, {FRAME}", "ret", f".size {name}, . - {name}"),
        *(f'.section .rodata.{name}, "a", @progbits', ".balign 4", ".Lround_constants:"),
        *(f".word {c % 2**32:#010x}, {c >> 32:#010x}" for c in round_constants()),
    ]
    body = "\n".join(line if line.endswith(":") else f"    {line}" for line in code)
    return f'{banner(__name__)}#include "base/backend.h"\n#if THM_RV32\n{body}\n#endif\n'
