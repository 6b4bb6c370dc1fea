"""The HAETAE 1.2.0 reference, from the package kpqc, with its randomness made an argument."""

from __future__ import annotations

from unittest import mock

from kpqc import haetae


class Reference:
    def __init__(self, level: int) -> None:
        self.scheme = getattr(haetae, f"haetae{level}")

    def keygen(self, seed: bytes) -> tuple[bytes, bytes]:
        with mock.patch("os.urandom", lambda _: seed):
            pair = self.scheme.generate_key_pair()
        return pair.public_key, pair.secret_key

    def sign(self, msg: bytes, ctx: bytes, rnd: bytes, sk: bytes) -> bytes:
        with mock.patch("os.urandom", lambda _: rnd):
            return bytes(self.scheme.sign(msg, sk, context=ctx))

    def verifies(self, sig: bytes, msg: bytes, ctx: bytes, pk: bytes) -> bool:
        return bool(self.scheme.verify(msg, sig, pk, context=ctx))
