"""This machine's libraries beside the reference, timed in turns on the same inputs."""

from __future__ import annotations

import ctypes
import hashlib
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from unittest import mock

from tools.haetae_model import PARAMS
from tools.paths import BUILD
from tools.processor import has_avx2
from tools.reference import Reference

from .table import LEVELS, show, triple

CASES, ROUNDS, MESSAGE_BYTES, WORK_BYTES, LONG_BYTES = 100, 5, 59, 64 * 1024, 16 << 20
OPS = {"keygen": "Key generation", "sign": "Signing", "verify": "Verification"}
Call = Callable[[], object]
size = ctypes.c_size_t


class Case:
    """One seed, which is rnd too, and the reference's answers for it."""

    def __init__(self, level: int, rng: random.Random) -> None:
        self.level, self.reference = level, Reference(level)
        self.seed, self.msg = rng.randbytes(32), rng.randbytes(MESSAGE_BYTES)
        self.pk, self.sk = self.reference.keygen(self.seed)
        self.sig = self.reference.sign(self.msg, b"", self.seed, self.sk)

    def theirs(self) -> dict[str, Call]:
        scheme = self.reference.scheme
        return {
            "keygen": scheme.generate_key_pair,
            "sign": partial(scheme.sign, self.msg, self.sk),
            "verify": partial(scheme.verify, self.msg, self.sig, self.pk),
        }

    def ours(self, library: ctypes.CDLL, work: object) -> dict[str, Call]:
        def call(name: str, *arguments: object) -> Call:
            return partial(library[f"thimble_haetae{self.level}_{name}"], *arguments)

        pk, sk, sig = (ctypes.create_string_buffer(len(x)) for x in (self.pk, self.sk, self.sig))
        message = (self.msg, size(len(self.msg)), None, size(0))
        calls = {
            "keygen": call("keygen", pk, sk, self.seed),
            "sign": call("sign_fast", sig, *message, self.seed, sk, work, size(WORK_BYTES)),
            "verify": call("verify", sig, size(len(sig)), *message, pk),
        }
        if any(each() for each in calls.values()) or sig.raw != self.sig:
            raise SystemExit("bench: thimble differs from the reference")
        return calls


def mean_seconds(contenders: dict[str, list[Call]], seeds: Sequence[bytes]) -> dict[str, float]:
    """Each goes through all its calls in turn, so that no branch predictor learns one input. A
    call counts with its least time in any round: a busy machine only ever adds time."""
    least = {name: [float("inf")] * len(seeds) for name in contenders}
    n = 0
    with mock.patch("os.urandom", lambda _: seeds[n]):
        for _ in range(ROUNDS):
            for name, calls in contenders.items():
                for n, call in enumerate(calls):
                    start = time.perf_counter()
                    call()
                    least[name][n] = min(least[name][n], time.perf_counter() - start)
    return {name: sum(times) / len(times) for name, times in least.items()}


def time_level(level: int, libraries: dict[str, ctypes.CDLL]) -> dict[str, dict[str, float]]:
    rng, work = random.Random(level), ctypes.create_string_buffer(WORK_BYTES)
    cases = [Case(level, rng) for _ in range(CASES)]
    calls = {"kpqc": [case.theirs() for case in cases]}
    calls |= {name: [case.ours(lib, work) for case in cases] for name, lib in libraries.items()}
    seeds = [case.seed for case in cases]
    return {
        op: mean_seconds({k: [c[op] for c in v] for k, v in calls.items()}, seeds) for op in OPS
    }


def time_hashing(libraries: dict[str, ctypes.CDLL]) -> dict[str, float]:
    msg, mu, pk = bytes(LONG_BYTES), ctypes.create_string_buffer(64), bytes(PARAMS[2].pk_bytes)
    calls: dict[str, list[Call]] = {"OpenSSL": [lambda: hashlib.shake_256(msg).digest(64)]}
    for name, library in libraries.items():
        calls[name] = [
            partial(library.thimble_haetae2_mu, mu, msg, size(len(msg)), None, size(0), pk)
        ]
    return mean_seconds(calls, [b""])


def report() -> None:
    builds = ["host", *(["host-avx2", "host-avx2-only"] if has_avx2() else [])]
    libraries = {name: ctypes.CDLL(str(BUILD / name / "libthimble.so")) for name in builds}
    levels = [time_level(level, libraries) for level in LEVELS]
    rows = [["kpqc, µs", *(triple((1e6 * t[op]["kpqc"] for t in levels), ",.0f") for op in OPS)]]
    for name in builds:
        ratios = (triple((t[op]["kpqc"] / t[op][name] for t in levels), ".1f") for op in OPS)
        rows.append([f"`{name}`, times as fast", *ratios])
    show(f"This machine, levels 2 / 3 / 5: timed, mean of {CASES} seeds", ["", *OPS.values()], rows)
    rates = {name: LONG_BYTES / 1e6 / seconds for name, seconds in time_hashing(libraries).items()}
    print("\nHashing a long message, MB/s:", ", ".join(f"{k} {v:.0f}" for k, v in rates.items()))
