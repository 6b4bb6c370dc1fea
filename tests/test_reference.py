"""Seeded comparisons with the reference implementation."""

import pytest
from machines import HOSTS
from scheme import Scheme

from tools import haetae_model as model
from tools.processor import has_avx2
from tools.reference import Reference


def corruptions(rng, sig, p):
    """Changes to each part of a signature, and to its two length bytes together."""
    lengths = 32 + 256 * p.l
    parts = [(0, 32), (32, lengths), (lengths, lengths + 2), (lengths + 2, lengths + 6)]
    for start, end in [*parts, (lengths + 6, len(sig)), (len(sig) - 8, len(sig))]:
        for change in (1 << rng.randrange(8), rng.randrange(1, 256)):
            at = rng.randrange(start, end)
            yield sig[:at] + bytes([sig[at] ^ change]) + sig[at + 1 :]
    yield sig[:lengths] + rng.randbytes(2) + sig[lengths + 2 :]
    yield sig[: lengths + 2] + rng.randbytes(len(sig) - lengths - 2)


@pytest.mark.on(*HOSTS)
def test_keys_signatures_and_verdicts(scheme, level, rng):
    reference = Reference(level)
    for _ in range(25):
        seed, rnd = rng.randbytes(32), rng.randbytes(32)
        msg, ctx = rng.randbytes(rng.randrange(400)), rng.randbytes(rng.randrange(256))
        pk, sk = scheme.keygen(seed)
        assert (pk, sk) == reference.keygen(seed)
        sig = scheme.sign(msg, ctx, rnd, sk)
        assert sig == reference.sign(msg, ctx, rnd, sk)
        for other in (sig, *corruptions(rng, sig, scheme.p)):
            assert scheme.verifies(other, msg, ctx, pk) == reference.verifies(other, msg, ctx, pk)


@pytest.mark.long
@pytest.mark.parametrize("part", range(10))
def test_10_000_keys_and_100_000_signatures(machines, level, rng, part):
    """The portable build streams y, as a device does. The other keeps it."""
    reference, builds = Reference(level), ("host", "host-avx2")[: 1 + has_avx2()]
    schemes = [Scheme(machines(build), level) for build in builds]
    for _ in range(1000):
        pk, sk = reference.keygen(seed := rng.randbytes(32))
        assert {scheme.keygen(seed) for scheme in schemes} == {(pk, sk)}
        for _ in range(10):
            inputs = *(rng.randbytes(n) for n in (rng.randrange(99), rng.randrange(9), 32)), sk
            assert {scheme.sign(*inputs) for scheme in schemes} == {reference.sign(*inputs)}


def test_the_model_that_unit_tests_rely_on(level, example):
    e = example
    assert model.keygen(level, e.seed) == Reference(level).keygen(e.seed)
    assert model.sign(level, e.sk, e.msg, e.ctx, e.rnd) == e.sig
    assert model.verify(level, e.pk, e.msg, e.ctx, e.sig)
    assert not model.verify(level, e.pk, e.msg + b"!", e.ctx, e.sig)
