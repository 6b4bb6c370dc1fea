"""docs/wavelet-specification.md in NumPy: all but elimination and the signer's decoders."""

from __future__ import annotations

import hashlib

import numpy as np
from numpy.typing import NDArray

from .generate.wavelet import CODES

N, M, KU, KV, K, R, W = 8492, 4246, 3558, 2047, 5605, 2887, 7980
ROW_BYTES = 728
POWERS = 3 ** np.arange(5, dtype=np.uint8)
Trits = NDArray[np.int8]


def filled(trits: Trits, multiple: int) -> Trits:
    """With zeros at the end of the last axis."""
    return np.pad(trits, [(0, 0)] * (trits.ndim - 1) + [(0, -trits.shape[-1] % multiple)])


def from_compact(data: bytes, count: int) -> Trits:
    digits = np.frombuffer(data, np.uint8)[:, None] // POWERS % 3
    return digits.astype(np.int8).ravel()[:count]


def encode(trits: Trits, encoding: str) -> bytes:
    if encoding not in CODES:
        return (filled(trits, 5).reshape(-1, 5) @ POWERS).astype(np.uint8).tobytes()
    codes, code, length = {}, -1, min(CODES[encoding])
    for bits, groups in CODES[encoding].items():
        for group in groups.split():
            code, length = (code + 1) << (bits - length), bits
            codes[tuple(map(int, group))] = f"{code:0{bits}b}"
    size = int(encoding[0])
    text = "".join(codes[tuple(group)] for group in filled(trits, size).reshape(-1, size).tolist())
    return np.packbits([bit == "1" for bit in text]).tobytes()


def bitsliced(trits: Trits, width: int = 32) -> bytes:
    """Each row on its own, in words of `width` trits."""
    words = filled(trits, width).reshape(-1, 1, width)
    return np.packbits(np.concatenate([words != 0, words == 2], 1), bitorder="little").tobytes()


def from_bitsliced(data: bytes, width: int = 32) -> Trits:
    planes = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").reshape(-1, 2, width)
    return (planes[:, 0] + planes[:, 1]).astype(np.int8).ravel()


def draw_trits(x: bytes, count: int) -> Trits:
    return from_compact(
        bytes(b for b in hashlib.shake_256(x).digest(count // 4 + 99) if b < 243), count
    )


def hash_message(salt: bytes, message: bytes) -> Trits:
    g = hashlib.sha3_512(salt + message).digest()
    direct = np.array([int.from_bytes(g, "little") // 3**i % 3 for i in range(161)], np.int8)
    return np.concatenate([direct, draw_trits(g, R - 161)])


def factors(s: Trits) -> Trits:
    """Section 5, step 2."""
    even, odd = filled(s, 2).reshape(-1, 2).T
    return (np.stack([even + odd, even - odd], 1).ravel()[:K] % 3).astype(np.int8)


def recover_u(h: Trits, s: Trits, key: bytes) -> Trits:
    rows, factor = from_bitsliced(key).reshape(K, -1)[:, :R], factors(s)
    return np.asarray((h + rows[factor == 1].sum(0) - rows[factor == 2].sum(0)) % 3, np.int8)


class Trapdoor:
    """From a secret key, of which it reads the seed and pi."""

    def __init__(self, sk: bytes) -> None:
        self.seed, self.pi = sk[:32], np.frombuffer(sk, "<u2", N, 32)
        stream = hashlib.shake_256(self.source(3, 0)).digest(N // 8 + 1)
        bits = np.unpackbits(np.frombuffer(stream, np.uint8), bitorder="little").astype(np.int8)
        self.a, self.b, self.c = 1 + bits[:M], draw_trits(self.source(2, 0), M), 1 + bits[M:N]
        self.d = self.a * (1 + self.b * self.c) % 3

    def source(self, tag: int, i: int) -> bytes:
        return self.seed + bytes([tag]) + i.to_bytes(2, "little")

    def words(self, e: Trits) -> tuple[Trits, Trits, Trits]:
        """x, eU and eV, for each row of e."""
        x = np.empty_like(e)
        x[:, self.pi] = e
        left, right = x[:, :M], x[:, M:]
        return x, (self.d * left - self.b * right) % 3, (self.a * right - self.c * left) % 3
