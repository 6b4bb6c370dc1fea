"""The C library. ctypes lets other threads run during each call."""

from __future__ import annotations

import ctypes
import weakref
from ctypes import c_char_p, c_size_t
from pathlib import Path
from typing import NamedTuple

OK, ERROR_SIGNATURE, ERROR_KEY = 0, 1, 3
SEED_BYTES, RND_BYTES, STREAM_BYTES, MAX_CONTEXT_BYTES = 32, 32, 256, 255


class Scheme(NamedTuple):
    level: int
    public_key_bytes: int
    secret_key_bytes: int
    signature_bytes: int
    prepared_bytes: int
    work_bytes: int

    @property
    def name(self) -> str:
        return f"haetae{self.level}"


SCHEMES = {
    2: Scheme(2, 992, 1408, 1474, 4344, 16580),
    3: Scheme(3, 1472, 2112, 2349, 9464, 27940),
    5: Scheme(5, 2080, 2752, 2948, 14584, 37220),
}


class Wavelet(NamedTuple):
    public_key_bytes: int = 3_236_327
    bitsliced_bytes: int = 4_080_440
    secret_key_bytes: int = 17_048
    signature_bytes: int = 1731
    signer_bytes: int = 3_700_000
    keygen_work_bytes: int = 9_400_000
    sign_work_bytes: int = 2_500_000


WAVELET = Wavelet()


def _load() -> tuple[ctypes.CDLL, str]:
    folder = Path(__file__).parent
    portable, tuned = ctypes.CDLL(str(folder / "libportable.so")), folder / "libavx2.so"
    if portable.thm_can_run_avx2() and tuned.exists():
        return ctypes.CDLL(str(tuned)), "avx2"
    return portable, "portable"


LIBRARY, BACKEND = _load()
Memory = ctypes.Array[ctypes.c_char]


def call(name: str, *arguments: object, allow: int = OK) -> int:
    """Every int is a length. A status other than OK and `allow` would be a defect of ours."""
    values = (
        c_size_t(a) if isinstance(a, int) else c_char_p(a) if isinstance(a, bytes) else a
        for a in arguments
    )
    status: int = getattr(LIBRARY, f"thimble_{name}")(*values)
    if status not in (OK, allow):
        raise RuntimeError(f"thimble_{name} gave status {status}")
    return status


def memory(size: int) -> Memory:
    return ctypes.create_string_buffer(size)


def secret_memory(owner: object, size: int) -> Memory:
    """It is wiped when its owner goes."""
    buffer = memory(size)
    weakref.finalize(owner, ctypes.memset, buffer, 0, size).atexit = False
    return buffer
