"""What both schemes take as data, and how it reaches the library: a piece at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol

Bytes = bytes | bytearray | memoryview
PIECE_BYTES = 1 << 18


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def as_bytes(data: Bytes) -> bytes:
    """Unlike bytes(), this takes no number for a length."""
    return data if isinstance(data, bytes) else memoryview(data).tobytes()


def as_seed(seed: Bytes) -> bytes:
    seed = as_bytes(seed)
    if len(seed) != 32:
        raise ValueError(f"the seed has {len(seed)} bytes; it must have 32")
    return seed


def of_data(data: Bytes) -> Iterator[bytes]:
    view = memoryview(data)
    view = view.cast("B") if view.c_contiguous and view.nbytes else memoryview(view.tobytes())
    return (view[at : at + PIECE_BYTES].tobytes() for at in range(0, len(view), PIECE_BYTES))


def of_file(file: Readable) -> Iterator[bytes]:
    """Only b"" is the end: text, or the None of a file that is not ready, is a TypeError."""
    return map(as_bytes, iter(lambda: file.read(PIECE_BYTES), b""))
