"""Wavelet on one build, as the tests like to call it."""

import functools
import struct
from pathlib import Path

import numpy as np
import thimble
from machines import Buffer
from scheme import OK, output

from tools.wavelet_library import BYTES, ENCODINGS

VECTORS = Path(__file__).parent / "vectors/wavelet"
ERROR_READ, STREAM_BYTES = 6, 256
SEED, MESSAGE = bytes(range(32)), b"firmware 1.4.2"


def records(path):
    lines = (block.splitlines() for block in path.read_text().strip().split("\n\n"))
    return [{k.strip(): v.strip() for k, v in (x.split("=", 1) for x in block)} for block in lines]


def trits(text):
    return np.array([*map(int, text)], np.int8)


def random_trits(rng, *shape):
    return np.random.default_rng(rng.getrandbits(64)).integers(0, 3, shape, np.int8)


@functools.cache
def key_pair():
    """From the first seed of the vectors."""
    return thimble.WaveletPrivateKey.from_seed(SEED)


def bitsliced_key():
    return key_pair().public_key().bitsliced_bytes()


def salted(n):
    return n.to_bytes(32, "little")


class Verifier:
    """`key` is bytes, or an address in the emulator."""

    def __init__(self, machine, key):
        self.machine, self.key = machine, key

    def call(self, name, *arguments):
        return self.machine.call(f"wave_{name}", 0, *arguments)

    def stream(self, sig, *pieces):
        stream = output(STREAM_BYTES)
        assert self.call("verify_init", stream, sig) == OK
        for piece in pieces:
            assert self.call("update", stream, piece) == OK
        return stream

    def in_place(self, sig, encoding, msg):
        return self.call("verify", Buffer(sig, 1), ENCODINGS.index(encoding), msg, self.key)

    def by_reads(self, sig, encoding, msg, room=728, fails_at=0, digest=b"", misalign=0):
        """The status, and the record of the reads: their checksum and their number."""
        stream, record = self.stream(sig, msg[:3], msg[3:]), output(8)
        signature, buffer = (sig, ENCODINGS.index(encoding)), Buffer(output(room), misalign)
        status = self.call(
            "verify_by_reads", stream, *signature, self.key, buffer, fails_at, record, digest
        )
        assert not any(stream)
        return status, struct.unpack("<II", record)


class Signer(Verifier):
    def __init__(self, machine):
        super().__init__(machine, None)

    def keygen(self, seed):
        key, sk, work = (output(BYTES[n]) for n in ("BITSLICED_KEY", "SECRET_KEY", "KEYGEN_WORK"))
        assert self.call("keygen", Buffer(key, 1), Buffer(sk, 3), seed, Buffer(work, 5)) == OK
        assert work.count(0) == len(work)
        self.key = bytes(key)
        return self.key, bytes(sk)

    def load(self, sk):
        return self.call("load", 1, BYTES["SIGNER"], sk)

    def signature(self, name, encoding, *inputs, signer=1, less_work=0):
        """The status and the signature."""
        sig, size, work = (
            output(BYTES["MAX_SIGNATURE"]),
            output(8),
            output(BYTES["SIGN_WORK"] - less_work),
        )
        status = self.call(name, sig, size, encoding, *inputs, signer, Buffer(work, 7))
        length = int.from_bytes(size, "little")
        assert work.count(0) == len(work) and not any(sig[length:])
        assert (length != 0) == (status == OK)
        return status, bytes(sig[:length])

    def sign(self, encoding, msg, salt):
        status, sig = self.signature("sign", ENCODINGS.index(encoding), msg, salt)
        assert status == OK
        return sig
