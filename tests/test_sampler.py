"""Gaussian candidates, the estimate that memos rest on, and whole vectors y."""

from bisect import bisect_left

from scheme import array, numbers, output, unhex, vectors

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


def as_candidate(case):
    """A thm_candidate."""
    return int(case["square"], 16).to_bytes(12, "little") + array(
        "H", [case["x"], case["accepted"]]
    )


def test_rare_candidates(machine):
    for case in vectors("gaussian")["gaussian"]:
        for portable in (False, True):
            value, result = output(8), output(16)
            machine.call("gaussian", 2, portable, value, result, *unhex(case, "bytes"), case["x"])
            assert (model.le(value), result) == (int(case["X"], 16), as_candidate(case)), case[
                "why"
            ]


def test_batches(machine, rng):
    """Each rare candidate, in each place of a batch."""
    cases = vectors("gaussian")["gaussian"]
    for shift in range(16):
        chosen = [*rng.sample(cases, shift), *cases, *rng.sample(cases, -(shift + len(cases)) % 16)]
        data = b"".join(bytes.fromhex(case["bytes"]) for case in chosen)
        results = output(16 * len(chosen))
        machine.call("gaussian_batch", 2, False, results, data)
        assert results == b"".join(map(as_candidate, chosen))


def test_the_odds_to_their_last_bit(machine, rng):
    """Only with a large x do the first coefficients reach that bit."""
    data = b""
    for _ in range(800):
        x, fraction = rng.randrange(150, 166), rng.randrange(2**71, 2**72)
        least_refused = model.odds(x, ((x << 72) + fraction) ** 2 >> 76) + 1 & ~1
        for t in (least_refused - 1, least_refused):
            data += (CDT[x] + (t << 88) + (fraction << 136)).to_bytes(26, "little")
    machine.call("gaussian_batch", 2, False, results := output(16 * 1600), data)
    assert list(results[14::16]) == [1, 0] * 800


def test_scaling(machine, rng):
    for bits in (64, 60, 50, 40):
        values = [0, 167 << bits - 8, *(rng.randrange(167 << bits - 8) for _ in range(N - 2))]
        scale, signs = rng.getrandbits(87), rng.randbytes(32)
        expected = [(model.fmul(x << 16, scale) >> 48) + 2**14 >> 15 for x in values]
        expected = [-y if bit else y for y, bit in zip(expected, model.unpack(signs, 1))]
        for portable in (False, True):
            samples = array("Q", values)
            machine.call(
                "scale_in_place", 2, portable, samples, signs, scale.to_bytes(12, "little")
            )
            assert numbers("i", samples[: 4 * N]) == expected


def test_whole_vectors(scheme, rng):
    """In the first, component 0 has its first rejection at its 257th sample. The last two make the
    nonce wrap at 65536, inside the vector and at its flags."""
    count = scheme.p.l + scheme.p.k
    for n in (0, 250, 65533, 65536 - count):
        seed, y = rng.randbytes(64) if n else (121215).to_bytes(64, "little"), output(4 * N * count)
        flags = scheme.call("hyperball", y, seed, n, output(2080 * rng.randrange(count)))
        assert numbers("i", y) == model.flat(model.sample(scheme.p, seed, n)[0])
        assert flags == model.Stream(seed + model.le16(n + count)).read(1)[0]
