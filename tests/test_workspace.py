"""Signing with a workspace. test_known_answers.py runs the rare paths through it."""

from machines import Buffer, Inside, Null
from scheme import ERROR_ARGUMENT, ERROR_KEY, output


def test_each_size_at_which_something_more_fits(scheme, example):
    e, components = example, 2080 * (scheme.p.l + scheme.p.k)
    steps = [2080, 4160, components - 2080, components, components + 512, scheme.size("WORK") - 4]
    sizes = [(0, 0), (1, 1), (3, 1), (512, 0), (2083, 1), (scheme.size("WORK"), 1), (100_000, 5)]
    for size, misalign in [*sizes, *((step - short, 0) for step in steps for short in (0, 1))]:
        assert scheme.sign_fast(e.msg, e.ctx, e.rnd, e.sk, size, misalign) == e.sig, size
    assert scheme.signature("sign_fast", e.msg, e.ctx, e.rnd, e.sk, Null()) == e.sig


def test_streams_and_mu(scheme, example):
    e, stream = example, scheme.stream("sign_init", example.ctx, example.sk, example.msg)
    for name, message in (("sign_fast_final", stream), ("sign_fast_mu", e.mu)):
        work = output(9000)
        assert scheme.signature(name, message, e.rnd, e.sk, Buffer(work, 3)) == e.sig
        assert not any(work)


def test_it_is_wiped_after_a_failure(scheme, example):
    e, sig, work = example, output(len(example.sig)), output(9000)
    assert scheme.call("sign_fast_mu", sig, e.mu, e.rnd, b"\xff" * len(e.sk), work) == ERROR_KEY
    assert not any(sig + work)


def test_it_may_not_overlap_the_key_or_the_signature(scheme, example):
    e, sig = example, output(len(example.sig))
    assert scheme.call("sign_fast_mu", sig, e.mu, e.rnd, e.sk, Inside(3, 9, 1)) == ERROR_ARGUMENT
    assert scheme.call("sign_fast_mu", sig, e.mu, e.rnd, e.sk, Inside(0, 9, 1)) == ERROR_ARGUMENT
    assert not any(sig)
