"""Roots of unity: mod q for the NTT (spec 2), and complex for Spread (spec 3.1)."""

from __future__ import annotations

import cmath

from .text import c_array, c_header

Q = 64513


def rev8(i: int) -> int:
    return int(f"{i:08b}"[::-1], 2)


def fraction(w: int) -> int:
    """2^32 w / q to the nearest integer, as a signed word: the form that thm_mul_fraction takes."""
    return ((2**33 * w + Q) // (2 * Q) + 2**31) % 2**32 - 2**31


def ntt_table() -> str:
    zetas = [pow(426, rev8(i), Q) for i in range(256)]
    scale = pow(256, -1, Q)
    return c_header(
        __name__,
        "/* 426^rev8(i), as fractions of q. */\n"
        + c_array("int32_t zetas", [fraction(zeta) for zeta in zetas]),
        "/* 1/256 and zetas[1]/256, for the last layer of the inverse. */\n"
        + c_array("int32_t last_factors", [fraction(scale), fraction(scale * zetas[1] % Q)]),
    )


def fft_table() -> str:
    roots = (cmath.rect(65536, -cmath.pi * t / 256) for t in range(256))
    pairs = [f"{{{round(z.real)}, {round(z.imag)}}}" for z in roots]
    return c_header(__name__, c_array("complex roots", pairs))
