"""Each kernel and its portable twin, against each other and against plain arithmetic."""

import hashlib

import pytest
from machines import Buffer
from scheme import array, numbers, output

from tools import haetae_model as model
from tools.haetae_model import N, Q


@pytest.fixture
def twins(machine):
    """Calls both twins, requires the same result and outputs, and leaves those in the buffers."""

    def call(name, *arguments):
        copies = [a.copy() if isinstance(a, bytearray) else a for a in arguments]
        result = machine.call(name, 2, False, *arguments)
        assert machine.call(name, 2, True, *copies) == result
        assert copies == list(arguments)
        return result

    return call


def extremes(rng, low, high, count):
    """Lists of numbers: at the ends of their range, and spread over it."""
    yield from ([value] * count for value in (low, high, 0))
    for _ in range(8):
        yield rng.choices((low, high), k=count)
        yield [rng.randint(low, high) for _ in range(count)]


def signed(value, bits):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def centred(values):
    return [(value + Q // 2) % Q - Q // 2 for value in values]


def test_keccak(twins, rng):
    for first in range(25):
        state, lanes = rng.randbytes(200), rng.randbytes(8 * rng.randint(1, 25 - first))
        state, lanes = bytearray(state), bytearray(lanes)
        twins("keccak", state, first, lanes)
        assert lanes == state[8 * first :][: len(lanes)]


@pytest.mark.parametrize(("rate", "shake"), [(168, hashlib.shake_128), (136, hashlib.shake_256)])
def test_shake(machine, rng, rate, shake):
    for size in [*range(20), *range(rate - 9, rate + 9), 2 * rate, 5 * rate + 3, 2000]:
        data, digest = rng.randbytes(size), output(8 * rng.randint(1, 60))
        machine.call("shake", 2, rate, digest, Buffer(data, size % 4), rng.randint(0, size))
        assert digest == shake(data).digest(len(digest))


def test_word_arithmetic(twins, rng):
    corners = [0, 1, 0x7FFF, 0x8000, 0x80008000, 2**31 - 1, 2**31, 2**32 - 1]
    rows = [[rng.choice([*corners, rng.getrandbits(32)]) for _ in range(4)] for _ in range(1000)]
    rows += [[rng.getrandbits(rng.randint(1, 32)) for _ in range(4)] for _ in range(1000)]
    words = array("I", (word for row in rows for word in row + [0] * 10))
    twins("arith", words)
    results = numbers("I", words)
    for n, (a, b, c, d) in enumerate(rows):
        product = signed(b, 32) * signed(c, 32)
        squares = signed(a, 32) + signed(b, 16) ** 2 + signed(b >> 16, 16) ** 2
        hinges = sum((d >> s & 0x7FFF) * max((c >> s & 0x7FFF) - b % 2**15, 0) for s in (0, 16))
        expected = [a + (product + 2**31 >> 32), a + (2**31 - product >> 32)]
        for long in (c * d + a + b, c * d + a + (b << 32), squares):
            expected += [long, long >> 32]
        zeros = 32 - (a | 1).bit_length()
        expected += [a + hinges, zeros ^ (a | 1) << zeros]
        assert results[14 * n + 4 : 14 * n + 14] == [value % 2**32 for value in expected]


@pytest.mark.parametrize(("name", "transform"), [("ntt", model.ntt), ("inverse_ntt", model.intt)])
def test_ntt(twins, rng, name, transform):
    for values in extremes(rng, -(2**15), 2**15 - 1, N):
        poly = array("h", values)
        twins(name, poly)
        assert numbers("h", poly) == centred(transform(values))


def test_mul_add(twins, rng):
    for count in [*range(10), 44, 84, N]:
        for values in extremes(rng, -(2**15), 2**15 - 1, 2 * count):
            a = [rng.choice([Q - 1, Q, 65535, *rng.sample(range(Q), 9)]) for _ in range(count)]
            kept = [value for value in a if value < Q]
            before, b = values[:count], values[count:]
            total = array("h", before)
            used = twins("mul_add", total, bytes(array("H", a)), bytes(array("h", b)))
            after = numbers("h", total)
            assert centred(after[:used]) == centred(s + x * y for s, x, y in zip(before, kept, b))
            assert (used, after[used:]) == (len(kept), before[used:])


@pytest.mark.parametrize("portable", [False, True])
def test_products(machine, rng, portable):
    """The twins may give different representatives."""
    for values, a in zip(extremes(rng, -(2**15), 2**15 - 1, 2 * N), extremes(rng, 0, 65535, N)):
        before, b = values[:N], values[N:]
        total, product = array("h", before), array("h", before)
        machine.call("mul_add_all", 2, portable, total, Buffer(array("H", a), 1), array("h", b))
        machine.call("poly_mul", 2, portable, product, array("h", b))
        assert centred(numbers("h", total)) == centred(s + x * y for s, x, y in zip(before, a, b))
        assert centred(numbers("h", product)) == centred(x * y for x, y in zip(before, b))


@pytest.mark.parametrize("portable", [False, True])
def test_keep_below_q(machine, rng, portable):
    for count in (0, 1, 15, 16, 17, 100, N):
        for values in extremes(rng, Q - 3, Q, count):
            data = array("H", values)
            kept = machine.call("keep_below_q", 2, portable, data)
            assert numbers("H", data)[:kept] == [value for value in values if value < Q]


def test_keep_largest(twins, rng):
    for values in extremes(rng, 0, 2**31 - 1, 69):
        largest = array("i", sorted(values[:5], reverse=True))
        twins("keep_largest", largest, array("I", values[5:]))
        assert numbers("i", largest) == sorted(values, reverse=True)[:5]


@pytest.mark.parametrize("width", [2, 3])
def test_secret_nibbles(twins, rng, width):
    for count in (4, 8, 12, 32):
        for n, s in enumerate(extremes(rng, 1 - width, width - 1, 8 * count)):
            words, sign = output(4 * count), (-1) ** n
            twins(
                "secret_nibbles", words, model.pack((width - 1 - x for x in s), width), width, n % 2
            )
            assert words == model.pack((sign * x % 16 for x in s), 4)


def test_secret_round(twins, rng):
    for bound in (3, (Q + 3) // 2):
        for row in extremes(rng, -bound, bound, N):
            s2 = rng.choices((-1, 0, 1), k=N)
            packed = bytearray(model.pack((1 - x for x in s2), 2).ljust(96))
            twins("secret_round", packed, array("h", row))
            b0 = [(0, 1, 0, -1)[(x + y) % Q % 4] for x, y in zip(row, s2)]
            assert packed == model.pack((2 - x + y for x, y in zip(s2, b0)), 3)


def test_norm(machine, rng):
    for values in extremes(rng, -(2**15), 2**15 - 1, N):
        assert machine.call("poly_norm", 2, array("h", values)) == model.norm2([values])


def test_fft_class(twins, rng):
    """test_spread holds the result to the model."""
    for n, digits in enumerate(extremes(rng, -2, 2, N)):
        v = output(8 * 64)
        twins("fft_class", v, model.pack((digit % 16 for digit in digits), 4), n % 4)
        assert any(v) == any(digits)


def test_fft_add_squares(twins, rng):
    for values in extremes(rng, -(2**22), 2**22, 128):
        before = [rng.getrandbits(28) for _ in range(64)]
        sums = array("I", before)
        seen = twins("fft_add_squares", sums, array("i", (64 * value for value in values)))
        squares = [model.mul(x, x) for x in values]
        assert numbers("I", sums) == [sum(t) for t in zip(before, squares[::2], squares[1::2])]
        assert seen < 2**30
    for huge in (2**29, -(2**29) - 64, 2**31 - 64, -(2**31)):
        assert twins("fft_add_squares", bytearray(256), array("i", [0] * 127 + [huge])) >= 2**30


def test_correlate(twins, rng):
    for y, s in zip(extremes(rng, -(2**24), 2**24, 32), extremes(rng, -2, 2, N + 32)):
        before = [rng.choice([-1, 0, 2**32 - 1, rng.randint(-(2**35), 2**35)]) for _ in range(N)]
        u = array("I", (x % 2**32 for x in before)) + array("b", (x >> 32 for x in before))
        twins("correlate", u, array("i", (8 * x for x in y)), model.pack((x % 16 for x in s), 4))
        after = [a + (b << 32) for a, b in zip(numbers("I", u[:1024]), numbers("b", u[1024:]))]
        terms = [sum(y[j] * s[N + j - t] for j in range(32)) for t in range(N)]
        assert after == [old + term for old, term in zip(before, terms)]


def test_lift_and_high_for_every_input(scheme):
    for parity in (0, 1):
        pairs = output(8 * 2 * Q)
        scheme.call("lift_and_high", pairs, parity)
        lifted = [2 * h % Q + Q * ((2 * h % Q + parity) % 2) for h in range(-Q, Q)]
        assert numbers("i", pairs) == [x for r in lifted for x in (r, model.high(scheme.p, r))]
