"""Messages in pieces, and external mu."""

from itertools import pairwise

import pytest
from machines import Null
from scheme import (
    ERROR_ARGUMENT,
    ERROR_KEY,
    ERROR_SIGNATURE,
    ERROR_STREAM,
    MU_BYTES,
    OK,
    STREAM_BYTES,
    output,
)

from tools import haetae_model as model


def test_a_stream_gives_the_one_shot_signature(scheme, example):
    e = example
    pieces = (b"", e.msg[:1], Null(), e.msg[1:])
    stream = scheme.stream("sign_init", e.ctx, e.sk, *pieces)
    assert scheme.signature("sign_final", stream, e.rnd, e.sk) == e.sig
    assert not any(stream)
    for extra, status in ((b"", OK), (b"\0", ERROR_SIGNATURE)):
        stream = scheme.stream("verify_init", e.ctx, e.pk, *pieces, extra)
        assert scheme.call("verify_final", stream, e.sig, e.pk) == status
        assert not any(stream)


def test_any_pieces_give_the_same_mu(scheme, example, rng):
    for size in (0, 1, 135, 136, 137, 300, 1000, 70_000):
        msg, ctx = rng.randbytes(size), rng.randbytes(rng.randrange(256))
        cuts = range(size) if size <= 137 else sorted(rng.choices(range(size), k=20))
        pieces = (msg[a:b] for a, b in pairwise([0, *cuts, size]))
        streamed, whole = output(MU_BYTES), output(MU_BYTES)
        stream = scheme.stream("verify_init", ctx, example.pk, *pieces)
        assert scheme.call("mu_final", streamed, stream) == OK
        assert scheme.call("mu", whole, msg, ctx, example.pk) == OK
        assert streamed == whole == model.message_hash(example.pk, msg, ctx)


def test_external_mu(scheme, example):
    e = example
    assert scheme.signature("sign_mu", e.mu, e.rnd, e.sk) == e.sig
    assert scheme.call("verify_mu", e.sig, e.mu, e.pk) == OK
    assert scheme.call("verify_mu", e.sig, e.mu[::-1], e.pk) == ERROR_SIGNATURE


@pytest.mark.parametrize("state", ["finished", "zeroed", "erased", "failed", "overrun", "rate"])
def test_a_stream_that_is_not_open_is_refused(scheme, example, state):
    e, stream = example, scheme.stream("sign_init", b"", example.sk)
    if state == "finished":
        assert scheme.call("mu_final", output(MU_BYTES), stream) == OK
    elif state == "failed":
        assert scheme.call("update", stream, Null(1)) == ERROR_ARGUMENT
    elif state == "overrun":
        stream[201] = 136  # the sponge's position
    elif state == "rate":
        stream[200] = 208
    else:
        stream[:] = (b"\0" if state == "zeroed" else b"\xff") * STREAM_BYTES
    sig, mu = output(len(e.sig)), output(MU_BYTES)
    assert scheme.call("update", stream.copy(), b"more") == ERROR_STREAM
    assert scheme.call("verify_final", stream.copy(), e.sig, e.pk) == ERROR_STREAM
    assert scheme.call("sign_final", sig, stream.copy(), e.rnd, e.sk) == ERROR_STREAM
    assert scheme.call("mu_final", mu, stream.copy()) == ERROR_STREAM
    assert not any(sig + mu)


def test_a_stream_keeps_to_its_key_and_level(scheme, example):
    e, sig = example, output(len(example.sig))
    stream = scheme.stream("sign_init", e.ctx, e.sk, e.msg)
    other_pk, other_sk = scheme.keygen(bytes(range(32)))
    assert scheme.call("verify_final", stream.copy(), e.sig, other_pk) == ERROR_KEY
    assert scheme.call("sign_final", sig, stream.copy(), e.rnd, other_sk) == ERROR_KEY
    assert not any(sig)
    other_level = 3 if scheme.level == 2 else 2
    key = e.pk.ljust(model.PARAMS[other_level].pk_bytes)
    assert scheme.machine.call("verify_final", other_level, stream, e.sig, key) == ERROR_STREAM
