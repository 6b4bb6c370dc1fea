"""The symbol tables of spec 7, as initialisers of thm_rans_table."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from .text import c_file, c_list

FREQUENCIES = {
    "Z2": "1 1 1 5 58 246 398 247 59 5 1 1 1",
    "H2": "382 246 65 7 1 1 1 1 1 1 7 65 246",
    "Z3": "1 1 1 1 8 37 112 216 269 216 112 38 8 1 1 1 1",
    "H3": "266 213 113 40 9 1 1 1 1 1 1 1 1 9 40 113 213",
    "Z5": "1 1 1 1 2 13 48 118 204 245 204 118 48 14 2 1 1 1 1",
    "H5": "122 117 102 81 59 39 23 13 6 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 6 13 24 39 59 81 102 118",
}
SLOTS_A_GUESS = 16


def initialiser(name: str, frequencies: list[int]) -> str:
    r = len(frequencies) // 2
    values = [*range(-r, r + 1)] if name[0] == "Z" else [*range(r + 1), *range(-r, 0)]
    starts = [0, *accumulate(frequencies)]
    assert starts[-1] == 1024
    words = (starts[n] << 22 | f << 12 | n << 6 | values[n] % 64 for n, f in enumerate(frequencies))
    symbols = [f"{word:#010x}" for word in words]
    guesses = [symbols[bisect_right(starts, slot) - 1] for slot in range(0, 1024, SLOTS_A_GUESS)]
    text = "\n".join(
        [
            f"#define RANS_TABLE_{name} {{",
            f"    .radius = {r}, .zero = {values.index(0)},",
            f"    .symbol = {{\n{c_list(symbols, 8, 96)}\n    }},",
            f"    THM_RANS_GUESSES(\n{c_list(guesses, 8, 96)}\n    )",
            "}",
        ]
    )
    return text.replace("\n", " \\\n")


def tables() -> str:
    parts = (initialiser(name, [*map(int, text.split())]) for name, text in FREQUENCIES.items())
    return c_file(__name__, *parts)
