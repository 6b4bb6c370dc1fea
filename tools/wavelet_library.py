"""Wavelet in one of this machine's builds, with seeds and salts of our choosing."""

from __future__ import annotations

import ctypes
import re
from pathlib import Path

from .paths import ROOT

HEADER = (ROOT / "include/thimble/wavelet.h").read_text()
BYTES = {name: int(n) for name, n in re.findall(r"THIMBLE_WAVELET_(\w+)_BYTES (\d+)", HEADER)}
ENCODINGS = ("3tmr", "2tmr", "compact", "classic")
size = ctypes.c_size_t


def buffer(name: str) -> ctypes.Array[ctypes.c_char]:
    return ctypes.create_string_buffer(BYTES[name])


class Library:
    """It holds one key pair, which is loaded."""

    def __init__(self, path: Path, seed: bytes) -> None:
        self.library, self.key, self.sk = (
            ctypes.CDLL(str(path)),
            buffer("BITSLICED_KEY"),
            buffer("SECRET_KEY"),
        )
        self.signer, self.work = buffer("SIGNER"), buffer("KEYGEN_WORK")
        self.keygen(seed)
        self.load()

    def call(self, name: str, *arguments: object) -> None:
        if status := self.library[f"thimble_wavelet_{name}"](*arguments):
            raise RuntimeError(f"thimble_wavelet_{name} gave status {status}")

    def keygen(self, seed: bytes) -> None:
        self.call("keygen", self.key, self.sk, seed, self.work, size(len(self.work)))

    def load(self) -> None:
        self.call("load", self.signer, size(len(self.signer)), self.sk)

    def sign(self, encoding: str, msg: bytes, salt: int) -> bytes:
        sig, length, work = buffer("MAX_SIGNATURE"), size(), buffer("SIGN_WORK")
        inputs = ENCODINGS.index(encoding), msg, size(len(msg)), salt.to_bytes(32, "little")
        self.call("sign", sig, ctypes.byref(length), *inputs, self.signer, work, size(len(work)))
        return sig.raw[: length.value]

    def verify(self, encoding: str, msg: bytes, sig: bytes) -> None:
        inputs = ENCODINGS.index(encoding), msg, size(len(msg))
        self.call("verify", sig, size(len(sig)), *inputs, self.key)
