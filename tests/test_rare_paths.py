"""The paths that no known input takes (tests/vectors/README.md), reached from inside."""

import dataclasses
from unittest import mock

import pytest
from scheme import ERROR_POOL_EMPTY, array, numbers, output

from tools import haetae_model as model
from tools.haetae_model import N, Q

# ---- Streams that run long: the sponge starts with a block that is nearly all refused


@pytest.fixture
def long_stream(machine, rng):
    """Gives a sponge's state, and has the model read what that sponge will give."""

    def make(rate, usable):
        start = bytearray(b"\xff" * rate)
        start[8 : 8 + usable] = rng.randbytes(usable)
        first = bytes(start) + rng.randbytes(200 - rate)
        state, stream = bytearray(first), model.Stream(b"")
        for _ in range(8):
            stream.buffer += state[:rate]
            machine.call("keccak", 2, True, state, 0, bytearray(8))
        return first, mock.patch.object(model, "Stream", return_value=stream), stream

    return make


def test_a_fifth_block_of_the_matrix(machine, long_stream, rng):
    state, patch, stream = long_stream(168, 6)
    with patch:
        expected = model.uniform(b"", 0)
    assert stream.position > 4 * 168
    values, total, column = output(2 * N), bytearray(2 * N), rng.sample(range(-999, 999), N)
    machine.call("uniform_draw", 2, values, state)
    machine.call("uniform_mul_add", 2, total, array("h", column), state)
    assert numbers("H", values) == expected
    assert [x % Q for x in numbers("h", total)] == [a * b % Q for a, b in zip(expected, column)]


def test_a_second_ternary_block(machine, long_stream):
    state, patch, stream = long_stream(136, 30)
    with patch:
        expected = model.pack((1 - s for s in model.ternary(b"", 0)), 2)
    packed = output(N // 4)
    machine.call("ternary", 2, packed, state)
    assert stream.position > 136 and packed == expected


def test_a_second_challenge_block(scheme, long_stream):
    state, patch, stream = long_stream(136, 20)
    with patch:
        expected = model.pack(model.challenge(scheme.p, [], [], b""), 1)
    c = output(N // 8)
    scheme.call("challenge_sample", c, state)
    assert c == expected and (stream.position > 136 or scheme.level == 5)


# ---- Spread


def packed_key(p, s):
    s1, s2 = model.flat(s[: p.l - 1]), model.flat(s[p.l - 1 :])
    packed = model.pack((1 - x for x in s1), 2) + model.pack((1 + p.d - x for x in s2), 2 + p.d)
    return bytes(p.pk_bytes) + packed + bytes(32)


def random_secret(rng, p):
    bounds = [1] * (p.l - 1) + [1 + p.d] * p.k
    return [[rng.randint(-bound, bound) for _ in range(N)] for bound in bounds]


def test_spread(scheme, rng):
    """Constants have a flat spectrum, so all their entries tie."""
    p = scheme.p
    constants = [[1] + [0] * (N - 1)] * (p.l - 1 + p.k)
    for s in (constants, random_secret(rng, p), random_secret(rng, p)):
        assert scheme.call("spread", packed_key(p, s)) == model.spread(p, s)
    longest = [[1] * N] * (p.l - 1) + [[1 + p.d] * N] * p.k
    assert scheme.call("spread", packed_key(p, longest)) == 2**31 - 1  # its sum overflows


def test_spread_ties(scheme, rng):
    tau, count = scheme.p.tau, N // scheme.p.tau + 1
    for tied in range(1, count + 1):
        above = sorted(rng.sample(range(2**28, 2**29), count - tied), reverse=True)
        least = rng.randrange(2**28)
        total = tau * sum(x + 0x10200 >> 10 for x in above)
        total += tied * (N % tau) * (least + 0x10200 >> 10)
        assert scheme.call("spread_weigh", array("i", above + [least] * tied)) == total + 32 >> 6


# ---- Bounds that are moved to where an ordinary input meets them


def altered(p, key_bound=0, base_z=0, base_h=0, sig_bytes=0):
    """The changes for the runner, and the same for the model."""
    changes = {"key_bound": key_bound, "base_z": base_z, "base_h": base_h, "sig_bytes": sig_bytes}
    other = dataclasses.replace(p, **{k: getattr(p, k) + by for k, by in changes.items()})
    return array("i", [*changes.values(), 0]), mock.patch.dict(model.PARAMS, {p.level: other})


@pytest.mark.on("host", "cortex-m4")
def test_spread_at_the_bound_and_one_above(scheme, example):
    p, log = scheme.p, []
    model.keygen(p.level, example.seed, log)
    for excess in (0, 1):
        pk, sk = output(p.pk_bytes), output(p.sk_bytes)
        changes, _ = altered(p, key_bound=log[-1]["Spread"] - excess - p.key_bound)
        scheme.call("altered_keygen", changes, pk, sk, example.seed)
        assert (sk == example.sk) == (excess == 0)


@pytest.mark.on("asan-clang", "cortex-m4")
@pytest.mark.parametrize("stream", ["z", "h"])
def test_a_stream_shorter_than_its_base(scheme, example, stream):
    e, p, log = example, scheme.p, []
    offset = e.sig[32 + N * p.l + "zh".index(stream)]
    changes, patch = altered(p, **{f"base_{stream}": offset + 1})
    with patch:
        expected = model.sign(p.level, e.sk, e.msg, e.ctx, e.rnd, log)
    assert "stream_length" in [record["rejected"] for record in log]
    sig = output(p.sig_bytes)
    assert scheme.call("altered_sign", changes, sig, e.mu, e.rnd, e.sk) and sig == expected


@pytest.mark.on("host", "cortex-m4")
def test_streams_as_short_as_their_bases(scheme, example):
    e, at, sig = example, 32 + N * scheme.p.l, output(len(example.sig))
    changes, _ = altered(scheme.p, base_z=e.sig[at], base_h=e.sig[at + 1])
    assert scheme.call("altered_sign", changes, sig, e.mu, e.rnd, e.sk)
    assert sig == e.sig[:at] + bytes(2) + e.sig[at + 2 :]


@pytest.mark.on("asan-clang", "cortex-m4")
def test_a_stream_at_its_longest_and_one_above(scheme, example):
    e, p = example, scheme.p
    at = 32 + N * p.l
    for excess in (0, 1):
        changes, _ = altered(p, base_z=e.sig[at] - 255 - excess)
        sig = output(p.sig_bytes)
        assert scheme.call("altered_sign", changes, sig, e.mu, e.rnd, e.sk)
        assert scheme.call("altered_verify", changes, bytes(sig), e.mu, e.pk)
        assert (sig == e.sig[:at] + b"\xff" + e.sig[at + 1 :]) == (excess == 0)


@pytest.mark.on("asan-clang", "cortex-m4")
def test_signing_goes_on_after_a_high_without_a_symbol(scheme, example):
    e, p, log = example, scheme.p, []
    model.sign(p.level, e.sk, e.msg, e.ctx, e.rnd, log)
    largest = max(abs((z + 128) // 256) for z in model.flat(log[-1]["z1"]))
    for excess in (0, 1):
        sig, changes = output(p.sig_bytes), [0, 0, 0, 0, largest - excess - len(p.freq_z) // 2]
        done = scheme.call("altered_sign", array("i", changes), sig, e.mu, e.rnd, e.sk)
        assert (sig == e.sig) == (excess == 0)
        assert not done or scheme.verifies(bytes(sig), e.msg, e.ctx, e.pk)


@pytest.mark.on("asan-clang", "cortex-m4-min-stack")
def test_online_signing_goes_on_after_encoding_fails(scheme, example):
    e, p, log = example, scheme.p, []
    changes, patch = altered(p, sig_bytes=len(e.sig.rstrip(b"\0")) - len(e.sig) - 3)
    memory, sig = output(scheme.size("POOL", 40)), output(p.sig_bytes)
    assert scheme.call("pool_init", memory, e.sk) == scheme.call(
        "pool_fill", memory, 40, e.rnd, e.sk
    )
    with patch:
        pool = model.Pool(p.level, e.sk)
    pool.fill(40, e.rnd)
    while "too_long" not in [record["rejected"] for record in log]:
        assert pool.seeds
        expected = pool.sign(e.msg, e.ctx, log)
        status = scheme.call("altered_sign_online", changes, sig, e.mu, e.sk, memory)
        assert sig.startswith(expected) if expected else status == ERROR_POOL_EMPTY


def test_norms_at_their_bounds(scheme):
    def rejects(y_y, y_cs, cs_cs, flags):
        return scheme.call("rejects", y_y, y_cs, cs_cs, flags)

    b0, b1 = scheme.p.b0sq << 26, scheme.p.b1sq << 26
    for minus, sign in ((0, 1), (1, -1)):
        for excess in (0, 1):
            assert rejects(b0 + excess, -sign * 2**40, 1, minus) == excess
            assert rejects(b1 + excess - 2**26 - 2**14, sign, 1, minus) == excess
            # |2z - y|^2 is at its bound, and |z|^2 well inside its own.
            mirror = (b0 - excess - 2**48 + 2**15 * 2**33 - 2**20, -sign * (2**33 - 2**5), 2**20)
            assert rejects(*mirror, minus | 2) == excess
            assert not rejects(*mirror, minus)


def test_a_real_attempt_at_the_bound(scheme, example):
    """Its products are moved by as much as the model says is left, so they must be exact."""
    e, p, log = example, scheme.p, []
    model.sign(p.level, e.sk, e.msg, e.ctx, e.rnd, log)
    room, seed = (
        (p.b1sq << 26) - log[-1]["z_norm"],
        model.Stream(e.sk[-32:] + e.rnd + e.mu).read(64),
    )
    steps = room // 2**14 + 1
    attempt = output(p.sig_bytes), seed, log[-1]["nonce"], e.mu, e.sk
    for excess in (0, 1):
        by = array("q", [room - 2**14 * steps + excess, -steps if log[-1]["flags"] & 1 else steps])
        assert scheme.call("moved_verdict", *attempt, by) != excess


def test_the_largest_correlation(scheme, rng):
    """y is as long as the ball allows, and points along c s. That needs more than 32 bits."""
    p = scheme.p
    s = [[rng.choice((-b, b)) for _ in range(N)] for b in [1] * (p.l - 1) + [1 + p.d] * p.k]
    for c in ([t == 77 for t in range(N)], [rng.getrandbits(1) for _ in range(N)]):
        cs = [model.times_challenge(c, poly) for poly in [[1] + [0] * (N - 1), *s]]
        stretch = int((p.b0sq * 2**26 / model.norm2(cs)) ** 0.5)
        y = array("i", (stretch * x for x in model.flat(cs)))
        product = scheme.call("correlation", y, packed_key(p, s), model.pack(c, 1))
        assert product == stretch * model.norm2(cs) > 2**31


# ---- rANS


@pytest.fixture(params=["z", "h"])
def table(scheme, request):
    """Whether it is H, its values in their order, and their frequencies."""
    freq = getattr(scheme.p, f"freq_{request.param}")
    r, hints = len(freq) // 2, request.param == "h"
    return hints, [*range(r + 1), *range(-r, 0)] if hints else [*range(-r, r + 1)], freq


def test_every_symbol_and_all_extremes(scheme, table, rng):
    hints, symbols, freq = table
    for values in ([min(symbols)] * N, [max(symbols)] * N, rng.choices(symbols, k=N)):
        expected, decoded = model.encode(values, symbols, freq), output(2 * N)
        stream, poly = output(len(expected)), array("h", values)
        assert scheme.call("rans_encode", stream, poly, hints, 0) == len(expected)
        assert scheme.call("rans_decode", decoded, expected, hints)
        assert (stream, decoded) == (expected, poly)
        for short in (1, 4, 5):
            assert scheme.call("rans_encode", stream[short:], poly, hints, 0) == -1


def test_a_value_without_a_symbol(scheme, table):
    hints, symbols, _ = table
    for value in (min(symbols) - 1, max(symbols) + 1, -(2**15), 2**15 - 1):
        for values in ([value] + [0] * (N - 1), [0] * (N - 1) + [value]):
            assert scheme.call("rans_encode", output(600), array("h", values), hints, 0) == -1


def test_an_encoder_state_at_its_threshold(scheme, table):
    """A byte leaves at exactly frequency 2^21, and not one below. It is the stream's last."""
    hints, symbols, freq = table
    threshold = freq[symbols.index(0)] << 21
    ends = []
    for state in (threshold, threshold - 1):
        stream = output(600)
        assert scheme.call("rans_encode", stream, bytearray(2 * N), hints, state) > 0
        ends.append(stream[-1])
    start = sum(freq[: symbols.index(0)])
    after = 1024 * (2**21 - 1) + freq[symbols.index(0)] - 1 + start
    assert ends == [0, after % 256] and after % 256 not in (0, 255)
