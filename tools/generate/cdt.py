"""The Gaussian table of spec 5.1, and the lines that estimate a position in it.

Both work on gaps, 2^83 - 1 - u, because most entries are close to 2^83 and so have short gaps.
"""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path

from .text import c_array, c_file

ENTRIES = [int(line, 16) for line in Path(__file__).with_name("haetae-cdt.txt").read_text().split()]
GAPS = [2**83 - 1 - entry for entry in ENTRIES]
LIMB_BITS = 31
FRACTION_BITS = 16
MARGIN = 600  # of 2^16: room for moving each bend to a whole key


def limb(gap: int, n: int) -> int:
    return gap >> (LIMB_BITS * n) & ((1 << LIMB_BITS) - 1)


def table() -> str:
    padded = GAPS + [0] * (-len(GAPS) % 8)
    names = enumerate(("low", "middle", "high"))
    return c_file(
        __name__,
        "/* The limbs of each entry's gap. No gap is below the zeros that round off the length. */",
        *(
            c_array(f"uint32_t cdt_{name}", [f"0x{limb(g, n):08x}" for g in padded])
            for n, name in names
        ),
    )


def key(gap: int) -> int:
    """As thm_cdt_key in src/haetae/cdt_estimate.h."""
    zeros = 83 - (gap | 1).bit_length()
    return 256 * zeros + 255 - ((gap | 1) << zeros >> 74 & 255)


def lines(points: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """(slope, intercept) pairs, steepest first, whose least value at each point is just above it.

    Each line clears every point by MARGIN, and stays within 1 - MARGIN of as many as it can.
    """
    supports = [(a, max(y + MARGIN - a * k for k, y in points)) for a in range(4096)]

    def reach(line: tuple[int, int]) -> int:
        a, b = line
        heights = enumerate((a * k + b - y for k, y in points[done:]), done)
        return next((x for x, h in heights if (h + MARGIN) >> FRACTION_BITS), len(points))

    chosen: list[tuple[int, int]] = []
    done = 0
    while done < len(points):
        chosen.append(max(supports, key=reach))
        assert reach(chosen[-1]) > done
        done = reach(chosen[-1])
    return chosen


def estimate_table() -> str:
    """The lines as a plateau less a hinge, slope * max(knot - key, 0), for each bend."""
    points = [(key(gap), x << FRACTION_BITS) for x, gap in enumerate(GAPS)]
    chosen = lines(points)
    last_slope, plateau = chosen[-1]
    hinges = [(a - c, round((d - b) / (a - c))) for (a, b), (c, d) in pairwise(chosen)]
    assert last_slope == 0 and len(hinges) % 2 == 0

    def estimate(at: int) -> int:
        return (plateau - sum(slope * max(knot - at, 0) for slope, knot in hinges)) >> FRACTION_BITS

    assert estimate(0) == 0 and all(estimate(at) == x for x, (at, _) in enumerate(points))
    slopes, knots = (
        [f"0x{b:04x}{a:04x}" for a, b in zip(column[::2], column[1::2], strict=True)]
        for column in zip(*hinges, strict=True)
    )
    return c_file(
        __name__,
        f"#define CDT_FRACTION_BITS {FRACTION_BITS}\n#define CDT_PLATEAU UINT32_C({plateau})",
        "/* Two hinges a word. */\n" + c_array("uint32_t cdt_knots", knots),
        c_array("uint32_t cdt_slopes", slopes),
    )
