"""Offline and online signing, byte for byte with the model."""

import functools

import pytest
from machines import Buffer, Inside, Null
from scheme import ERROR_ARGUMENT, ERROR_KEY, ERROR_POOL_EMPTY, OK, output

from tools import haetae_model as model
from tools.reference import Reference

HEADER_BYTES = 48
FILLS = [(9, bytes(32)), (9, bytes(32)), (12, b"\1" * 32)]  # even a repeated rnd gives new seeds


class Pool:
    def __init__(self, scheme, sk, room, misalign=0):
        self.scheme, self.sk = scheme, sk
        self.memory = Buffer(output(scheme.size("POOL", room)), misalign)
        assert scheme.call("pool_init", self.memory, sk) == OK

    def __len__(self):
        return self.scheme.call("pool_count", self.memory)

    def fill(self, attempts, rnd):
        assert self.scheme.call("pool_fill", self.memory, attempts, rnd, self.sk) == OK

    def sign(self, msg, ctx):
        sig = output(self.scheme.p.sig_bytes)
        status = self.scheme.call("sign_online", sig, msg, ctx, self.sk, self.memory)
        assert status == OK or (status == ERROR_POOL_EMPTY and not any(sig))
        return bytes(sig) if status == OK else None


def history(pool, count):
    """Sign once after each fill, then until the pool runs out: each result, and what is left."""
    results = []
    for attempts, rnd in FILLS:
        pool.fill(attempts, rnd)
        results.append((pool.sign(b"first", b"ctx"), count(pool)))
    while results[-1][0] or count(pool):
        results.append((pool.sign(bytes([len(results)]), b""), count(pool)))
    return results


@functools.cache
def expected_history(level, sk):
    return history(model.Pool(level, sk), lambda pool: len(pool.seeds))


def test_the_model_gives_the_same_bytes(scheme, level, example, rng):
    pool = Pool(scheme, example.sk, 30, rng.randrange(4))
    results = history(pool, len)
    assert results == expected_history(level, example.sk)
    assert len(results) > 3 and not any(pool.memory.data[HEADER_BYTES:])


@pytest.mark.on("host", "host-avx2")
def test_the_reference_accepts_them(scheme, level, example, rng):
    pool, reference = Pool(scheme, example.sk, 50), Reference(level)
    for _ in range(20):
        msg, sig = rng.randbytes(40), output(scheme.p.sig_bytes)
        mu = model.message_hash(example.pk, msg, b"ctx")
        pool.fill(50, rng.randbytes(32))
        assert scheme.call("sign_online_mu", sig, mu, example.sk, pool.memory) == OK
        assert reference.verifies(bytes(sig), msg, b"ctx", example.pk)


def test_every_attempt_has_its_own_seed_and_is_wiped_once_challenged(scheme, level, example):
    pool, twin = Pool(scheme, example.sk, 12), model.Pool(level, example.sk)
    for each in (pool, twin):
        each.fill(12, example.rnd)
    size, memory = scheme.size("POOL", 1) - HEADER_BYTES, pool.memory.data
    assert size <= 4608 and len(set(twin.seeds)) == 12
    starts = [memory.index(seed) for seed in twin.seeds]
    while len(pool):
        before = bytes(memory)
        pool.sign(example.msg, example.ctx)
        kept = starts[0] + size * len(pool)
        assert memory[starts[0] : kept] == before[starts[0] : kept] and not any(memory[kept:])


def test_a_pool_takes_as_many_as_fit(scheme, example):
    pool = Pool(scheme, example.sk, 3, misalign=1)
    assert pool.sign(b"", b"") is None
    for attempts, count in ((0, 0), (2, 2), (2**31, 3), (1, 3)):
        pool.fill(attempts, example.rnd)
        assert len(pool) == count
    assert scheme.call("pool_init", pool.memory, example.sk) == OK
    assert len(pool) == 0 and not any(pool.memory.data[HEADER_BYTES:])


def test_only_its_own_key_may_use_a_pool(scheme, example):
    e, pool = example, Pool(scheme, example.sk, 2)
    pool.fill(2, e.rnd)
    memory, at = bytes(pool.memory.data), len(e.pk)  # as bytes, it must stay as it is
    same_pk = e.sk[:at] + bytes([0x55 if e.sk[at] == 0 else 0]) + e.sk[at + 1 :]
    cases = [(memory, sk) for sk in (scheme.keygen(bytes(32))[1], same_pk, e.sk[:-1] + b"!")]
    cases += [(other, e.sk) for other in (bytes(9000), b"\xff" * 9000, memory[:-5], b"", b"tiny")]
    cases += [(memory[:4] + count + memory[8:], e.sk) for count in (b"\3\0\0\0", b"\0\0\0\x40")]
    for other, sk in cases:
        sig = output(len(e.sig))
        assert scheme.call("sign_online", sig, e.msg, e.ctx, sk, other) == ERROR_KEY
        assert scheme.call("pool_fill", other, 1, e.rnd, sk) == ERROR_KEY
        assert not any(sig) and scheme.call("pool_count", other) == (2 if other is memory else 0)
    assert scheme.machine.call("pool_count", 3 if scheme.level == 2 else 2, memory) == 0


def test_bad_arguments_cost_no_attempt(scheme, example):
    e, pool, sig = example, Pool(scheme, example.sk, 1), output(len(example.sig))
    pool.fill(1, e.rnd)
    memory = bytes(pool.memory.data)
    for name, *arguments in [
        ("sign_online", sig, e.msg, bytes(256), e.sk, memory),
        ("sign_online", Null(), e.msg, e.ctx, e.sk, memory),
        ("sign_online", sig, e.msg, e.ctx, Null(), memory),
        ("sign_online", sig, e.msg, e.ctx, e.sk, Null(9000)),
        ("sign_online", memory, e.msg, e.ctx, e.sk, Inside(0, 0, len(memory))),
        ("sign_online_mu", sig, Null(), e.sk, memory),
        ("sign_online_mu", e.sk.ljust(len(sig)), e.mu, Inside(0), memory),
        ("sign_online_mu", sig, Inside(0, 9), e.sk, memory),
        ("pool_fill", memory, 1, Null(), e.sk),
        ("pool_fill", memory, 1, e.rnd, Null()),
        ("pool_init", memory, Inside(0, 100)),
        ("pool_init", output(len(memory) - 1), e.sk),
    ]:
        assert scheme.call(name, *arguments) == ERROR_ARGUMENT, name
    for sk, status in ((b"\xff" * len(e.sk), ERROR_KEY), (Null(), ERROR_ARGUMENT)):
        assert scheme.call("pool_init", old := bytearray(memory), sk) == status and not any(old)
    assert scheme.call("pool_count", Null(9000)) == 0
