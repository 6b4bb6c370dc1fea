"""One level of HAETAE on one build, as the tests like to call it."""

import functools
import hashlib
import json
import re
import struct
from pathlib import Path

from machines import Buffer

from tools import haetae_model as model
from tools.paths import ROOT

HEADER = (ROOT / "include/thimble/haetae.h").read_text()
OK, ERROR_SIGNATURE, ERROR_ARGUMENT, ERROR_KEY, ERROR_STREAM, ERROR_POOL_EMPTY = range(6)
LEVELS = (2, 3, 5)
STREAM_BYTES, MU_BYTES = 256, 64


def output(size):
    """A buffer in which any byte that stays unwritten shows."""
    return bytearray(b"\xa5" * size)


def array(code, values):
    values = list(values)
    return bytearray(struct.pack(f"<{len(values)}{code}", *values))


def numbers(code, data):
    return [value for (value,) in struct.iter_unpack(f"<{code}", data)]


def sha256(data):
    return hashlib.sha256(data).hexdigest()


@functools.cache
def vectors(name):
    return json.loads((Path(__file__).parent / f"vectors/{name}.json").read_text())


def unhex(case, *fields):
    return [bytes.fromhex(case[field]) for field in fields]


class Scheme:
    def __init__(self, machine, level):
        self.machine, self.level, self.p = machine, level, model.PARAMS[level]

    def call(self, name, *arguments):
        return self.machine.call(name, self.level, *arguments)

    def keygen(self, seed):
        pk, sk = output(self.p.pk_bytes), output(self.p.sk_bytes)
        assert self.call("keygen", pk, sk, seed) == OK
        return bytes(pk), bytes(sk)

    def signature(self, name, *arguments):
        sig = output(self.p.sig_bytes)
        assert self.call(name, sig, *arguments) == OK
        return bytes(sig)

    def sign(self, msg, ctx, rnd, sk):
        return self.signature("sign", msg, ctx, rnd, sk)

    def size(self, name, n=0):
        """From the header."""
        text = re.search(rf"HAETAE{self.level}_{name}_BYTES\S* (.*)", HEADER)[1]
        base, each = [*map(int, re.findall(r"\d+", text)), 0][:2]
        return base + each * n

    def sign_fast(self, msg, ctx, rnd, sk, work_bytes, misalign):
        work = output(work_bytes)
        sig = self.signature("sign_fast", msg, ctx, rnd, sk, Buffer(work, misalign))
        assert not any(work)
        return sig

    def prepare(self, pk):
        prepared = output(self.size("PREPARED"))
        assert self.call("prepare", Buffer(prepared, pk[0] % 4), pk) == OK
        return bytes(prepared)

    def verifies(self, sig, msg, ctx, pk):
        """Every verdict is also taken with the key prepared."""
        status = self.call("verify", sig, msg, ctx, pk)
        prepared = Buffer(self.prepare(pk), pk[1] % 4)
        assert status == self.call("verify_prepared", sig, msg, ctx, prepared)
        assert status in (OK, ERROR_SIGNATURE)
        return status == OK

    def stream(self, init, ctx, key, *pieces):
        stream = output(STREAM_BYTES)
        assert self.call(init, stream, ctx, key) == OK
        for piece in pieces:
            assert self.call("update", stream, piece) == OK
        return stream

    def quick_pool(self, mu, sk):
        """An rnd whose first entry of a pool is rejected, and the signature from its second."""
        sig = bytearray(self.p.sig_bytes)
        for rnd in (bytes([n]) * 32 for n in range(256)):
            pool, statuses = bytearray(self.size("POOL", 1)), []
            self.call("pool_init", pool, sk)
            for _ in range(2):
                self.call("pool_fill", pool, 1, rnd, sk)
                statuses.append(self.call("sign_online_mu", sig, mu, sk, pool))
            if statuses == [ERROR_POOL_EMPTY, OK]:
                return rnd, bytes(sig)
        raise AssertionError


class Example:
    """A known answer that takes two attempts or more, and has a message and a context."""

    def __init__(self, scheme):
        cases = vectors(f"level{scheme.level}")["sign"]
        fit = (c for c in cases if c["attempts"] > 1 and c["ctx"] and len(c["msg"]) > 8)
        case = min(fit, key=lambda c: c["attempts"])
        fields = unhex(case, "seed", "msg", "ctx", "rnd", "sig")
        self.seed, self.msg, self.ctx, self.rnd, self.sig = fields
        self.pk, self.sk = scheme.keygen(self.seed)
        self.mu = model.message_hash(self.pk, self.msg, self.ctx)
