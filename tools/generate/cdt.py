"""The Gaussian table of spec 5.1, and the lines that estimate a position in it.

Both work on gaps, 2^83 - 1 - u, because most entries are close to 2^83 and so have short gaps.
"""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path

from .text import c_array, c_header

ENTRIES = [int(line, 16) for line in Path(__file__).with_name("haetae-cdt.txt").read_text().split()]
GAPS = [2**83 - 1 - entry for entry in ENTRIES]
LIMB_BITS = 31
FRACTION_BITS = 16


def limb(gap: int, n: int) -> int:
    return gap >> (LIMB_BITS * n) & (2**LIMB_BITS - 1)


def table() -> str:
    padded = GAPS + [0] * (-len(GAPS) % 8)
    names = enumerate(("low", "middle", "high"))
    return c_header(
        __name__,
        "/* The limbs of each entry's gap. No gap is below the zeros that round off the length. */",
        *(
            c_array(f"uint32_t {name}", [f"0x{limb(g, n):08x}" for g in padded])
            for n, name in names
        ),
    )


def key(gap: int) -> int:
    """As `key` in src/haetae/cdt_estimate.c."""
    zeros = 83 - (gap | 1).bit_length()
    return 256 * zeros + 255 - ((gap | 1) << zeros >> 74 & 255)


def lines() -> list[tuple[int, int]]:
    """(slope, intercept) pairs whose least value at the key of entry x rounds down to x.

    Each line lies on or above every point (key, x), and within 1 of as many as it can.
    """
    points = [(key(gap), x << FRACTION_BITS) for x, gap in enumerate(GAPS)]
    supports = [(a, max(0, *(y - a * k for k, y in points))) for a in range(1, 4096)]

    def reach(line: tuple[int, int]) -> int:
        a, b = line
        far = (
            x for x, (k, y) in enumerate(points[done:], done) if (a * k + b - y) >> FRACTION_BITS
        )
        return next(far, len(points))

    chosen: list[tuple[int, int]] = []
    done = 0
    while done < len(points):
        chosen.append(max(supports, key=reach))
        assert reach(chosen[-1]) > done
        done = reach(chosen[-1])
    return chosen


def estimate_table() -> str:
    chosen = lines()
    bends = [f"{{{c - a}, {d - b}}}" for (a, b), (c, d) in pairwise([(0, 0), *chosen])]
    return c_header(
        __name__,
        f"#define CDT_LINE_FRACTION_BITS {FRACTION_BITS}",
        "/* Slope and intercept of the first line; then of each line, less those of the one before. */\n"
        + c_array("cdt_line cdt_lines", bends),
    )
