"""Wavelet: modelled on the Cortex-M4, and timed on this machine."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median

from tools.m4meter import wavelet as meter
from tools.m4meter.meter import Options
from tools.paths import BUILD
from tools.processor import has_avx2
from tools.wavelet_library import Library

from .table import show

KEYS, SIGNATURES = 7, 100


def milliseconds(calls: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for call in calls:
        start = time.perf_counter()
        call()
        times.append(1e3 * (time.perf_counter() - start))
    return times


def time_build(build: str) -> list[str]:
    library, msg = Library(BUILD / build / "libthimble.so", bytes(32)), meter.MESSAGE
    keygen = milliseconds(partial(library.keygen, bytes([n]) * 32) for n in range(KEYS))
    load = milliseconds([library.load] * KEYS)
    signatures: list[bytes] = []
    sign = milliseconds(
        [lambda: signatures.append(library.sign("3tmr", msg, len(signatures)))] * SIGNATURES
    )
    verify = milliseconds(partial(library.verify, "3tmr", msg, sig) for sig in signatures)
    return [f"`{build}`", *(f"{median(times):.3g}" for times in (keygen, load, sign, verify))]


def report() -> None:
    found = meter.measure(BUILD / "cortex-m4/libthimble.a", Options())
    rows = [
        [
            name,
            f"{row['stack']:,}",
            f"{row['cycles'] / 1e6:.2f}",
            f"{row['key_read_bytes'] / 1e6:.2f}",
        ]
        for name, row in found["ops"].items()
    ]
    show(
        "Wavelet on the Cortex-M4, modelled",
        ["Encoding", "RAM", "Million cycles", "MB of key read"],
        rows,
    )
    print(f"\nflash: {found['flash_verify_only']:,} bytes")
    rows = [time_build(build) for build in ("host", "host-avx2")[: 1 + has_avx2()]]
    show(
        "Wavelet on this machine: timed, median ms",
        ["", "Key generation", "Loading", "Signing", "Verification"],
        rows,
    )
