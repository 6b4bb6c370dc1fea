"""Valgrind follows the secrets, and reports any branch or address that depends on one."""

import pytest
from machines import Buffer, Crash
from scheme import OK, output

pytestmark = pytest.mark.on("valgrind-gcc", "valgrind-clang")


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


def test_a_planted_leak_is_caught(machine):
    with pytest.raises(Crash, match="uninitialised"):
        machine.call("planted_leak", 2, Buffer(bytes(4), secret=1))
