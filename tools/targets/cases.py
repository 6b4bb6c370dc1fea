"""The known answers that targets run. Each is computed by the model, which the tests hold to the
reference, and must take the path that it was chosen for."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count

from tools import haetae_model as model
from tools.paths import ROOT

# Between them, these meet every reason to reject an attempt that a known input reaches.
REJECTIONS = {
    "test1-just-fails": "z_norm",
    "test2-just-fails": "2z_minus_y_norm",
    "ball-just-outside": "y_norm",
    "too-long-by-one": "too_long",
    "no-symbol": "no_symbol",
}
PIECE, REPEATS = bytes(range(101)), 660  # over 64 kB, in pieces that fit no block


@dataclass(frozen=True)
class Case:
    level: int
    seed: bytes
    rnd: bytes
    msg: bytes
    ctx: bytes
    repeats: int = 1

    @cached_property
    def keys(self) -> tuple[bytes, bytes, list[model.Record]]:
        log: list[model.Record] = []
        return (*model.keygen(self.level, self.seed, log), log)

    @cached_property
    def signature(self) -> tuple[bytes, list[model.Record]]:
        log: list[model.Record] = []
        return model.sign(
            self.level, self.keys[1], self.msg * self.repeats, self.ctx, self.rnd, log
        ), log


@cache
def vectors(level: int) -> dict[str, list[model.Record]]:
    return dict(json.loads((ROOT / f"tests/vectors/level{level}.json").read_text()))


def with_attempts(
    level: int, attempts: int, msg: bytes, repeats: int = 1, seed: bytes = b""
) -> Case:
    """Unless there is a seed, the key is made at the first try."""
    seed = seed or next(
        bytes.fromhex(c["seed"]) for c in vectors(level)["keygen"] if c["attempts"] == 1
    )
    tries = (Case(level, seed, n.to_bytes(32, "little"), msg, b"ctx", repeats) for n in count())
    return next(case for case in tries if len(case.signature[1]) == attempts)


@cache
def streamed(level: int) -> Case:
    """A long message, and one retry."""
    return with_attempts(level, 2, PIECE, REPEATS)


@cache
def short(level: int) -> Case:
    return with_attempts(level, 1, bytes(59))


def recorded(level: int, vector: model.Record) -> Case:
    case = Case(level, *(bytes.fromhex(vector[f]) for f in ("seed", "rnd", "msg", "ctx")))  # type: ignore[arg-type]
    assert case.signature[0].hex() == vector["sig"]
    return case


@cache
def retrying(level: int) -> Case:
    return recorded(level, next(c for c in vectors(level)["sign"] if c["attempts"] == 2))


@cache
def rejections(level: int) -> list[Case]:
    cases = []
    for name, reason in REJECTIONS.items():
        named = [c for c in vectors(level)["sign"] if c["id"].startswith(name)]
        for vector in sorted(named, key=lambda c: c["attempts"])[:1]:
            case = recorded(level, vector)
            assert reason in [record["rejected"] for record in case.signature[1]]
            cases.append(case)
    assert len(cases) >= len(REJECTIONS) - (level == 2)  # no value without a symbol is known there
    return cases
