"""This machine's library beside the reference, timed in turns on the same inputs."""

from __future__ import annotations

import ctypes
import random
import time
from collections.abc import Callable
from unittest import mock

from tools.haetae_model import PARAMS
from tools.paths import BUILD
from tools.reference import Reference

from .table import LEVELS, show, triple

CASES, ROUNDS, MESSAGE_BYTES = 100, 3, 59
OPS = {"keygen": "Key generation", "sign": "Signing", "verify": "Verification"}
Calls = dict[str, Callable[[], object]]


def our_calls(build: str, level: int, seed: bytes, msg: bytes) -> tuple[Calls, Callable[[], bytes]]:
    library, p, size = (
        ctypes.CDLL(str(BUILD / build / "libthimble.so")),
        PARAMS[level],
        ctypes.c_size_t,
    )
    keygen, sign, verify = (library[f"thimble_haetae{level}_{op}"] for op in OPS)
    pk, sk, sig = map(ctypes.create_string_buffer, (p.pk_bytes, p.sk_bytes, p.sig_bytes))
    message = (msg, size(len(msg)), None, size(0))
    calls: Calls = {
        "keygen": lambda: keygen(pk, sk, seed),
        "sign": lambda: sign(sig, *message, seed, sk),
        "verify": lambda: verify(sig, size(len(sig)), *message, pk),
    }
    return calls, lambda: sig.raw


def seconds(call: Callable[[], object]) -> float:
    """The least of a few rounds: a busy machine only ever adds time."""
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def one_case(
    builds: list[str], level: int, seed: bytes, msg: bytes
) -> dict[tuple[str, str], float]:
    reference = Reference(level)
    pk, sk = reference.keygen(seed)
    sig = reference.sign(msg, b"", seed, sk)
    theirs: Calls = {
        "keygen": reference.scheme.generate_key_pair,
        "sign": lambda: reference.scheme.sign(msg, sk),
        "verify": lambda: reference.scheme.verify(msg, sig, pk),
    }
    with mock.patch("os.urandom", lambda _: seed):
        times = {("kpqc", op): seconds(call) for op, call in theirs.items()}
    for build in builds:
        calls, signature = our_calls(build, level, seed, msg)
        times |= {(build, op): seconds(call) for op, call in calls.items()}
        if signature() != sig or calls["verify"]() != 0:
            raise SystemExit(f"bench: {build} differs from the reference")
    return times


def report() -> None:
    builds, rng, means = ["host"], random.Random(0), []
    for level in LEVELS:
        inputs = [(rng.randbytes(32), rng.randbytes(MESSAGE_BYTES)) for _ in range(CASES)]
        cases = [one_case(builds, level, *case) for case in inputs]
        means.append({key: sum(case[key] for case in cases) / CASES for key in cases[0]})
    rows = []
    for op, title in OPS.items():
        rows.append([title, triple((1e6 * mean["kpqc", op] for mean in means), ",.0f")])
        for build in builds:
            rows[-1].append(triple((1e6 * mean[build, op] for mean in means), ",.0f"))
            rows[-1].append(triple((mean["kpqc", op] / mean[build, op] for mean in means), ".1f"))
    header = ["", "kpqc, µs", *(text for b in builds for text in (f"{b}, µs", "times as fast"))]
    show(f"This machine, levels 2 / 3 / 5: timed, mean of {CASES} seeds", header, rows)
