"""Valgrind follows the secrets, and reports any branch or address that depends on one."""

import pytest
from machines import Buffer, Crash
from scheme import OK, output

from tools.reference import Reference

pytestmark = pytest.mark.on(
    "valgrind-gcc", "valgrind-clang", "valgrind-avx2-gcc", "valgrind-avx2-clang"
)


def secret(data, public_bytes=0):
    return Buffer(data, secret=len(data) - public_bytes)


def test_key_generation(scheme, example):
    e = example
    pk, sk = output(len(e.pk)), output(len(e.sk))
    assert scheme.call("keygen", pk, sk, secret(e.seed)) == OK and sk == e.sk
    assert scheme.call("check_key", secret(e.sk, len(e.pk))) == OK


def test_signing(scheme, example):
    e = example
    assert scheme.sign(e.msg, e.ctx, secret(e.rnd), secret(e.sk, len(e.pk))) == e.sig


@pytest.mark.parametrize("work_bytes", [5000, 40_000])
def test_signing_with_a_workspace(scheme, example, work_bytes):
    e = example
    assert (
        scheme.sign_fast(e.msg, e.ctx, secret(e.rnd), secret(e.sk, len(e.pk)), work_bytes, 0)
        == e.sig
    )


def test_offline_and_online_signing(scheme, level, example):
    """In one call, so that Valgrind follows the secrets through the pool."""
    e, pool, sig = example, output(scheme.size("POOL", 1)), output(len(example.sig))
    assert (
        scheme.call("pool_round_trip", sig, e.mu, secret(e.rnd), secret(e.sk, len(e.pk)), pool)
        == OK
    )
    assert Reference(level).verifies(bytes(sig), e.msg, e.ctx, e.pk)


def test_a_planted_leak_is_caught(machine):
    with pytest.raises(Crash, match="uninitialised"):
        machine.call("planted_leak", 2, Buffer(bytes(4), secret=1))
