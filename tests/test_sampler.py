"""Gaussian candidates, the estimate that memos rest on, and whole vectors y."""

from bisect import bisect_left

from scheme import numbers, output, unhex, vectors

from tools import haetae_model as model
from tools.haetae_model import CDT, N

INTERVALS = list(zip([0, *(entry + 1 for entry in CDT)], [*CDT, 2**83 - 1]))  # of u, for each x


def candidate(rng, u):
    return (u + (rng.getrandbits(125) << 83)).to_bytes(26, "little")


def test_estimate_at_both_ends_of_every_interval(machine, rng):
    assert len(INTERVALS) == 167
    for x, ends in enumerate(INTERVALS):
        for u in ends:
            assert machine.call("cdt_estimate", 2, candidate(rng, min(u, 2**83 - 1))) in (x - 1, x)


def test_the_estimate_never_falls(machine, rng):
    """With the test above, that makes it right for every u. Its hinges only grow with the key."""
    gaps = {0, 1, 2**83 - 1}
    for bits in range(1, 83):
        gaps |= {2**bits - 1, 2**bits, *(2**bits + rng.getrandbits(bits) for _ in range(8))}
    gaps = sorted(gaps, reverse=True)
    keys = [machine.call("cdt_key", 2, candidate(rng, 2**83 - 1 - gap)) for gap in gaps]
    zeros = [83 - (gap | 1).bit_length() for gap in gaps]
    assert keys == [256 * z + 511 - ((gap | 1) << z >> 74) for z, gap in zip(zeros, gaps)]
    assert keys == sorted(keys)


def test_table_scan(machine, rng):
    values = [min(u, 2**83 - 1) for ends in INTERVALS for u in ends]
    values += [2**83 - 1 - rng.getrandbits(rng.randint(1, 83)) for _ in range(200)]
    for pair in zip(values, rng.sample(values, len(values))):
        for portable in (False, True):
            x = output(8)
            machine.call("cdt_scan", 2, portable, x, *(candidate(rng, u) for u in pair))
            assert numbers("I", x) == [bisect_left(CDT, u) for u in pair]


def test_rare_candidates(machine):
    for case in vectors("gaussian")["gaussian"]:
        value, square = output(8), output(12)
        accepted = machine.call("gaussian", 2, value, square, *unhex(case, "bytes"), case["x"])
        expected = (case["accepted"], int(case["X"], 16), int(case["square"], 16))
        assert (accepted, model.le(value), model.le(square)) == expected, case["why"]


def test_whole_vectors(scheme, rng):
    """The last two make the nonce wrap at 65536, inside the vector and at its flags."""
    count = scheme.p.l + scheme.p.k
    for n in (0, 250, 65533, 65536 - count):
        seed, y = rng.randbytes(64), output(4 * N * count)
        flags = scheme.call("hyperball", y, seed, n)
        assert numbers("i", y) == model.flat(model.sample(scheme.p, seed, n)[0])
        assert flags == model.Stream(seed + model.le16(n + count)).read(1)[0]
