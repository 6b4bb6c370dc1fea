"""What the header promises about buffers, and about bad input."""

import pytest
from machines import HOSTS, Buffer, Inside, Null
from scheme import (
    ERROR_ARGUMENT,
    ERROR_KEY,
    ERROR_SIGNATURE,
    MU_BYTES,
    OK,
    STREAM_BYTES,
    output,
)

on_hosts = pytest.mark.on(*HOSTS)


def good_calls(scheme, e):
    """Arguments with which each public call succeeds. Its outputs are the bytearrays."""
    pk, sk, sig, mu = (output(len(data)) for data in (e.pk, e.sk, e.sig, e.mu))
    stream = scheme.stream("sign_init", e.ctx, e.sk, e.msg)
    work, prepared = output(30_000), scheme.prepare(e.pk)
    return {
        "keygen": [pk, sk, e.seed],
        "public_key": [pk, e.sk],
        "check_key": [e.sk],
        "sign": [sig, e.msg, e.ctx, e.rnd, e.sk],
        "verify": [e.sig, e.msg, e.ctx, e.pk],
        "sign_init": [output(STREAM_BYTES), e.ctx, e.sk],
        "verify_init": [output(STREAM_BYTES), e.ctx, e.pk],
        "update": [stream, e.msg],
        "sign_final": [sig, stream, e.rnd, e.sk],
        "verify_final": [stream, e.sig, e.pk],
        "mu": [mu, e.msg, e.ctx, e.pk],
        "mu_final": [mu, stream],
        "sign_mu": [sig, e.mu, e.rnd, e.sk],
        "verify_mu": [e.sig, e.mu, e.pk],
        "sign_fast": [sig, e.msg, e.ctx, e.rnd, e.sk, work],
        "sign_fast_final": [sig, stream, e.rnd, e.sk, work],
        "sign_fast_mu": [sig, e.mu, e.rnd, e.sk, work],
        "prepare": [output(len(prepared)), e.pk],
        "verify_prepared": [e.sig, e.msg, e.ctx, prepared],
        "verify_prepared_init": [output(STREAM_BYTES), e.ctx, prepared],
        "verify_prepared_final": [stream, e.sig, prepared],
    }


def refuses(scheme, name, arguments, status):
    """The call fails with that status, and zeroes its outputs."""
    arguments = [a.copy() if isinstance(a, bytearray) else a for a in arguments]
    result = scheme.call(name, *arguments)
    return result == status and not any(any(a) for a in arguments if isinstance(a, bytearray))


def test_each_missing_pointer_is_refused(scheme, example):
    for name, good in good_calls(scheme, example).items():
        assert scheme.call(name, *(a[:] for a in good)) == OK, name
        for n, argument in enumerate(good):
            bad = [*good[:n], Null(len(argument)), *good[n + 1 :]]
            assert refuses(scheme, name, bad, ERROR_ARGUMENT), (name, n)


@pytest.mark.parametrize("size", [256, 256 + 20, 65536])
def test_a_long_context_is_refused(scheme, example, size):
    calls = good_calls(scheme, example)
    for name in (
        "sign",
        "verify",
        "sign_init",
        "verify_init",
        "mu",
        "sign_fast",
        "verify_prepared",
        "verify_prepared_init",
    ):
        bad = [bytes(size) if a is example.ctx else a for a in calls[name]]
        assert refuses(scheme, name, bad, ERROR_ARGUMENT), name


def test_a_signature_of_another_length_is_invalid(scheme, example):
    calls, sig = good_calls(scheme, example), example.sig
    for name in ("verify", "verify_final", "verify_mu", "verify_prepared", "verify_prepared_final"):
        for other in (Null(), b"", sig[:-1], sig + b"\0", sig + bytes(65536)):
            bad = [other if a is sig else a for a in calls[name]]
            assert refuses(scheme, name, bad, ERROR_SIGNATURE), name


@on_hosts
def test_null_with_length_0_is_empty(scheme, example):
    e, mu = example, output(MU_BYTES)
    sig = scheme.sign(b"", b"", e.rnd, e.sk)
    assert scheme.sign(Null(), Null(), e.rnd, e.sk) == sig
    assert scheme.verifies(sig, Null(), Null(), e.pk)
    assert scheme.call("mu_final", mu, scheme.stream("sign_init", Null(), e.sk)) == OK
    assert scheme.call("verify_mu", sig, bytes(mu), e.pk) == OK


@pytest.mark.parametrize("misalign", [1, 2, 3])
def test_any_alignment(scheme, example, misalign):
    def call(name, *buffers):
        return scheme.call(name, *(Buffer(data, misalign) for data in buffers))

    e = example
    pk, sk, sig = output(len(e.pk)), output(len(e.sk)), output(len(e.sig))
    assert call("keygen", pk, sk, e.seed) == call("check_key", e.sk) == OK
    assert call("sign", sig, e.msg, e.ctx, e.rnd, e.sk) == OK
    assert call("verify", e.sig, e.msg, e.ctx, e.pk) == OK
    assert (pk, sk, sig) == (e.pk, e.sk, e.sig)


def test_the_public_key_is_in_the_secret_key(scheme, example):
    pk = output(len(example.pk))
    assert scheme.call("public_key", pk, example.sk) == OK
    assert pk == example.pk


def test_an_output_may_not_overlap_a_key(scheme, example):
    e = example
    memory = output(len(e.pk) + len(e.sk) - 1)
    assert scheme.call("keygen", memory, Inside(0, len(e.pk) - 1), e.seed) == ERROR_ARGUMENT
    assert not any(memory)
    memory = bytes(len(e.sig) - 1) + e.sk  # as bytes, it must stay as it is
    key = Inside(0, len(e.sig) - 1)
    assert scheme.call("sign", memory, e.msg, e.ctx, e.rnd, key) == ERROR_ARGUMENT


def test_nor_may_a_public_key_or_mu(scheme, example):
    e = example
    assert scheme.call("public_key", bytes(100) + e.sk, Inside(0, 100)) == ERROR_ARGUMENT
    assert scheme.call("public_key", e.sk, Inside(0)) == OK
    assert scheme.call("mu", e.sk, e.msg, e.ctx, Inside(0)) == ERROR_ARGUMENT
    assert scheme.call("prepare", scheme.prepare(e.pk), Inside(0, 100)) == ERROR_ARGUMENT


def test_mu_may_not_lie_in_the_scratch(scheme, example):
    e, sig, work = example, output(len(example.sig)), output(9000)
    assert scheme.call("sign_mu", sig, Inside(0, len(sig) - 1), e.rnd, e.sk) == ERROR_ARGUMENT
    memory = output(len(sig) + MU_BYTES + len(work) - 1)
    mu, work = Inside(0, len(sig)), Inside(0, len(sig) + MU_BYTES - 1, len(work))
    assert scheme.call("sign_fast_mu", memory, mu, e.rnd, e.sk, work) == ERROR_ARGUMENT
    assert not any(sig)


def malformed_keys(p, sk):
    """Blank keys, and keys with one packed value that cannot occur."""
    yield bytes(p.sk_bytes)
    yield b"\xff" * p.sk_bytes
    yield sk[: p.pk_bytes] + bytes([sk[p.pk_bytes] | 3]) + sk[p.pk_bytes + 1 :]
    for value in (5, 6, 7) if p.d else (3,):
        width = 2 + p.d
        yield sk[:-33] + bytes([sk[-33] & 0xFF >> width | value << 8 - width]) + sk[-32:]


def test_a_malformed_key_is_refused(scheme, example):
    calls = good_calls(scheme, example)
    for sk in malformed_keys(scheme.p, example.sk):
        for name in ("sign", "sign_mu", "check_key"):
            assert refuses(scheme, name, [*calls[name][:-1], sk], ERROR_KEY), name


@pytest.mark.on("host")
def test_signing_gives_up_on_a_key_that_cannot_sign(scheme, example):
    """Nearly every coefficient is at its greatest, so c s is far too long."""
    e = example
    sk = e.pk + b"\1".ljust(len(e.sk) - len(e.pk), b"\0")
    assert refuses(scheme, "sign", [output(len(e.sig)), e.msg, e.ctx, e.rnd, sk], ERROR_KEY)


def test_check_key_sees_a_flipped_bit(scheme, example, rng):
    sk, pk_bytes = example.sk, len(example.pk)
    ends = [0, 31, 32, pk_bytes - 1, pk_bytes, len(sk) - 33]
    for at in [*ends, *rng.sample(range(len(sk) - 32), 6), *rng.sample(range(*ends[-2:]), 12)]:
        damaged = sk[:at] + bytes([sk[at] ^ 1 << rng.randrange(8)]) + sk[at + 1 :]
        assert scheme.call("check_key", damaged) == ERROR_KEY, at
