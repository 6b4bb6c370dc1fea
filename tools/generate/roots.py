"""Roots of unity: mod q for the NTT (spec 2), and complex for Spread (spec 3.1)."""

from __future__ import annotations

import cmath

from .text import c_array, c_file, c_list

Q = 64513
ROOT_SHIFT = 10


def rev8(i: int) -> int:
    return int(f"{i:08b}"[::-1], 2)


def fraction(w: int) -> int:
    """2^32 w / q to the nearest integer, as a signed word: the form that thm_mul_fraction takes."""
    return ((2**33 * w + Q) // (2 * Q) + 2**31) % 2**32 - 2**31


def tables() -> str:
    zetas = [pow(426, rev8(i), Q) for i in range(256)]
    last = [fraction(pow(256, -1, Q) * zeta % Q) for zeta in zetas[:2]]
    roots = (cmath.rect(65536, -cmath.pi * t / 256) for t in range(256))
    pairs = [f"{{{round(z.real) << ROOT_SHIFT}, {round(z.imag) << ROOT_SHIFT}}}" for z in roots]
    return c_file(
        __name__,
        '#include "haetae/roots.h"',
        c_array("int32_t thm_zetas", [fraction(zeta) for zeta in zetas], "const THM_FLASH"),
        c_array("int32_t thm_last_factors", last, "const THM_FLASH"),
        f"const THM_FLASH thm_complex thm_roots[] = {{\n{c_list(pairs[:128])}\n"
        f"#if THM_CORTEX_M4\n{c_list(pairs[::4])}\n#endif\n}};",
    )
