"""Wavelet's host code: keys, signing and kernels."""

import hashlib

import numpy as np
import pytest
from machines import Buffer, Null
from scheme import ERROR_ARGUMENT, ERROR_KEY, ERROR_STREAM, OK, array, output, sha256

from tools import wavelet_model as model
from tools.wavelet_library import BYTES, ENCODINGS
from tools.wavelet_model import N, R, W
from wavelet import (
    MESSAGE,
    STREAM_BYTES,
    VECTORS,
    Signer,
    bitsliced_key,
    key_pair,
    random_trits,
    records,
    salted,
    trits,
)

pytestmark = pytest.mark.on("host", "host-avx2", "asan-clang", "asan-avx2-gcc")


@pytest.fixture
def host(machine):
    return Signer(machine)


@pytest.fixture
def sk():
    return key_pair().private_bytes("raw")


def sha3(data):
    return hashlib.sha3_256(data).hexdigest()


@pytest.mark.parametrize(
    "case", records(VECTORS / "keygen.txt"), ids=["plain", "a dependent column"]
)
def test_key_generation(host, case):
    key, sk = host.keygen(bytes.fromhex(case["seed"]))
    pk, again = output(BYTES["PUBLIC_KEY"]), output(len(key))
    assert host.call("export_key", pk, key) == host.call("import_key", again, bytes(pk)) == OK
    assert again == key and sk[:32].hex() == case["seed"]
    assert [sha3(sk[32:-32]), sha3(pk), sha3(key)] == [
        case[f"{n}_sha3_256"] for n in ("pi", "pk", "bitsliced")
    ]
    assert sk[-32:] == hashlib.shake_256(sk[:32] + b"\6" + sk[32:-32]).digest(32)
    for name in "abcd":
        assert list(getattr(model.Trapdoor(sk), name)[:20]) == list(trits(case[f"{name}_start"]))


def test_the_authors_key_is_imported(host, outside):
    key = output(BYTES["BITSLICED_KEY"])
    assert host.call("import_key", key, outside("wavelet/pk.bin").read_bytes()) == OK
    assert sha3(key) == "73f9038e078c0c65d20d899e03733622c65434df3f5cd5f80ed082b04d91c981"


def test_a_malformed_public_key(host):
    pk, key = key_pair().public_key().public_bytes("raw"), bitsliced_key()
    for name, size, bad in [
        ("import_key", len(key), pk[:999] + b"\xf3" + pk[1000:]),
        ("import_key", len(key), pk[:-1] + b"\xff"),
        ("import_key", len(key), bytes(len(pk))),
        ("export_key", len(pk), key[:-1] + b"\x80"),
    ]:
        for given, status in ((bad, ERROR_KEY), (Null(), ERROR_ARGUMENT)):
            out = output(size)
            assert host.call(name, out, given) == status and out.count(0) == size
        assert host.call(name, Null(), bad) == ERROR_ARGUMENT


def test_round_trips_under_a_fresh_key(host, rng):
    key, sk = host.keygen(rng.randbytes(32))
    assert host.load(sk) == OK
    for encoding in ENCODINGS:
        msg, salt = rng.randbytes(rng.randrange(200)), rng.randbytes(32)
        sig = host.sign(encoding, msg, salt)
        assert sig[:32] == salt and host.in_place(sig, encoding, msg) == OK
    e = model.from_compact(sig[32:], N)
    assert np.count_nonzero(e) == W
    assert list(model.recover_u(model.hash_message(salt, msg), e[R:], key)) == list(e[:R])


def test_one_hash_gets_one_word(host, sk):
    """Two words for one hash would tell of the key. So no back end may draw differently. This
    digest is of our own output: the specification fixes only the distribution."""
    assert host.load(sk) == OK
    classic = host.sign("classic", MESSAGE, salted(1))
    assert sha256(classic) == "7d21e67a8e93d08b1011bacea2c1ba7f5e66e5cd9ce0a2d9d1100cff956d6515"
    for number, encoding in enumerate(ENCODINGS[:3]):
        stream = output(STREAM_BYTES)
        assert (
            host.call("sign_init", stream, salted(1)) == host.call("update", stream, MESSAGE) == OK
        )
        s = model.encode(model.from_compact(classic[32:], N)[R:], encoding)
        assert host.signature("sign_final", number, stream) == (OK, salted(1) + s)
        assert host.signature("sign_final", number, stream)[0] == ERROR_STREAM


def test_a_damaged_secret_key(host, sk):
    def bound(pi):
        return sk[:32] + pi + hashlib.shake_256(sk[:32] + b"\6" + pi).digest(32)

    flipped = (
        sk[:at] + bytes([sk[at] ^ 1]) + sk[at + 1 :]
        for at in (0, 31, 32, len(sk) - 33, len(sk) - 32, len(sk) - 1)
    )
    no_permutation = (bound(sk[32:-34] + last) for last in (sk[32:34], N.to_bytes(2, "little")))
    for bad in (*flipped, *no_permutation, bytes(len(sk))):
        assert (host.load(sk), host.load(bad)) == (OK, ERROR_KEY)
        assert host.signature("sign", 0, MESSAGE, salted(1))[0] == ERROR_KEY


@pytest.mark.parametrize("part", range(3), ids=["no set for V", "none for U", "a wrong word"])
def test_signing_gives_up(host, sk, part):
    assert host.load(sk) == host.call("spoil", part) == OK
    assert host.signature("sign", 0, MESSAGE, salted(1))[0] == ERROR_KEY


def test_unloading_wipes(host, sk):
    left = output(BYTES["SIGNER"] + 1)
    assert host.load(sk) == host.call("unload", 1, BYTES["SIGNER"], left) == OK
    assert left.count(0) == len(left)
    assert host.signature("sign", 0, MESSAGE, salted(1))[0] == ERROR_KEY


def test_arguments(host, sk):
    for at, bad in (
        (0, Null()),
        (1, Null()),
        (2, Null()),
        (3, Null(1 << 24)),
        (3, output(BYTES["KEYGEN_WORK"] - 1)),
    ):
        arguments = [
            output(BYTES["BITSLICED_KEY"]),
            output(len(sk)),
            bytes(32),
            output(BYTES["KEYGEN_WORK"]),
        ]
        arguments[at] = bad
        assert host.call("keygen", *arguments) == ERROR_ARGUMENT
        assert all(a.count(0) == len(a) for a in arguments if isinstance(a, bytearray))
    size = BYTES["SIGNER"]
    for arguments in ((-1, size, sk), (1, size - 1, sk), (1, size, Null())):
        assert host.call("load", *arguments) == ERROR_ARGUMENT
    assert host.call("unload", -1, size, b"") == ERROR_ARGUMENT
    assert host.load(sk) == OK
    for arguments in ((4, MESSAGE, salted(1)), (0, Null(1), salted(1)), (0, MESSAGE, Null())):
        assert host.signature("sign", *arguments)[0] == ERROR_ARGUMENT
    for option in ({"signer": -1}, {"less_work": 1}):
        assert host.signature("sign", 0, MESSAGE, salted(1), **option)[0] == ERROR_ARGUMENT
    for at in (0, 1, 6):
        arguments = [output(1731), output(8), 0, MESSAGE, salted(1), 1, output(BYTES["SIGN_WORK"])]
        arguments[at] = Null(1 << 24)
        assert host.call("sign", *arguments) == ERROR_ARGUMENT


def test_the_encoders(host, rng):
    words = [trits(case["trits"]) for case in records(VECTORS / "codec.txt")]
    for s in (*words, *(random_trits(rng, count) for count in (*range(1, 40), 999))):
        for number, encoding in enumerate(ENCODINGS[:3]):
            for step in (1, 28):
                out = output(len(expected := model.encode(s, encoding)))
                assert host.call("encode", out, s.tobytes(), number, step) == len(out)
                assert out == expected


def chunks(matrix):
    return model.bitsliced(matrix, 256)


@pytest.mark.parametrize("portable", [0, 1])
def test_the_kernels(host, rng, portable):
    for count in (0, 1, 3, 4, 7, 32, 501):
        strip, tables = random_trits(rng, count, 256), random_trits(rng, 486, 256)
        first, second = (
            [rng.choice([0, 242, rng.randrange(243)]) for _ in range(count)] for _ in "12"
        )
        found = bytearray(chunks(strip))
        host.call("add_tables", portable, found, chunks(tables), bytes(first), bytes(second))
        assert found == chunks((strip + tables[first] + tables[243:][second]) % 3)
        found = output(64)
        host.call("sum_rows", portable, found, chunks(tables), bytes(array("H", first)))
        assert found == chunks(tables[first].sum(0) % 3)

        u, rows = random_trits(rng, R), random_trits(rng, min(count, 31) + 1, R)
        factors, found = random_trits(rng, len(rows)), bytearray(model.bitsliced(u))
        key = Buffer(model.bitsliced(rows), count % 4)
        assert host.call("add_rows", portable, found, key, model.bitsliced(factors))
        assert found == model.bitsliced((u + factors.astype(int) @ rows) % 3)


def reduced(matrix):
    """By the textbook: the non-zero rows, and the pivot columns."""
    matrix, pivots = matrix.copy(), []
    for j in range(matrix.shape[1]):
        n = len(pivots)
        for i in n + np.flatnonzero(matrix[n:, j])[:1]:
            matrix[[n, i]] = matrix[[i, n]]
            row = matrix[n] * matrix[n, j] % 3
            matrix = (matrix - np.outer(matrix[:, j], row)) % 3
            matrix[n] = row
            pivots.append(j)
    return matrix[: len(pivots)], pivots


@pytest.mark.parametrize(
    ("rows", "columns", "rank"), [(1, 1, 1), (40, 700, 40), (300, 600, 270), (260, 257, 260)]
)
def test_elimination(host, rng, rows, columns, rank):
    matrix = (
        random_trits(rng, rows, rank).astype(float) @ random_trits(rng, rank, columns) % 3
    ).astype(np.int8)
    for j in rng.sample(range(columns), columns // 3):  # whole steps have no pivot, or only some
        matrix[:, j] = matrix[:, j // 2]
    strips = model.filled(matrix, 256).reshape(rows, -1, 256).swapaxes(0, 1)
    found, is_pivot, (expected, pivots) = (
        bytearray(chunks(strips)),
        output(columns),
        reduced(matrix),
    )
    assert host.call("eliminate", found, rows, is_pivot) == len(pivots)
    assert np.flatnonzero(is_pivot).tolist() == pivots
    result = model.from_bitsliced(found, 256).reshape(strips.shape).swapaxes(0, 1).reshape(rows, -1)
    assert sorted(row[:columns].tobytes() for row in result if row.any()) == sorted(
        row.tobytes() for row in expected
    )
