"""Wavelet's verifier, with the key in place. The host's build makes the key and the signatures."""

from __future__ import annotations

from pathlib import Path
from statistics import fmean

from tools.paths import BUILD
from tools.wavelet_library import ENCODINGS, Library

from .meter import Buffer, Image, Json, Options, Outcome, judge

SIGNATURES, MESSAGE = 4, bytes(59)
VERIFY = "thimble_wavelet_verify"


def measure_encoding(image: Image, host: Library, encoding: str, options: Options) -> Json:
    def verify(sig: bytes, msg: bytes) -> Outcome:
        signature = Buffer("sig", sig), len(sig), ENCODINGS.index(encoding)
        rest = Buffer("msg", msg), len(msg), Buffer("key", host.key.raw)
        return image.call(VERIFY, *signature, *rest, misalign=options.misalign)

    signatures = [host.sign(encoding, MESSAGE, salt) for salt in range(SIGNATURES)]
    valid = [verify(sig, MESSAGE) for sig in signatures]
    forged = verify(signatures[0], MESSAGE[1:])
    for trial in (*(judge(outcome, 1) for outcome in valid), judge(forged, None, accept=False)):
        if trial.error:
            return {"correct": False, "error": trial.error}
    cycles = round(fmean(outcome.cycles for outcome in valid))
    profile = sorted(valid[0].profile.items(), key=lambda share: -share[1])
    return {
        "correct": True,
        "stack": max(outcome.stack for outcome in (*valid, forged)),
        "cycles": cycles,
        "cycles_one_attempt": cycles,
        "instructions": round(fmean(outcome.instructions for outcome in valid)),
        "key_read_bytes": round(fmean(outcome.read["key"] for outcome in valid)),
        "profile": dict(profile) if options.profile else {},
    }


def measure(library: Path, options: Options) -> Json:
    image, host = Image(library, [VERIFY]), Library(BUILD / "host/libthimble.so", bytes(32))
    return {
        "static_ram": len(image.ram),
        "flash_verify_only": image.flash_bytes,
        "ops": {name: measure_encoding(image, host, name, options) for name in ENCODINGS},
    }
