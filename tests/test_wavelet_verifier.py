"""Wavelet's device code: on the hosts, and on every 32-bit target."""

import hashlib

import numpy as np
import pytest
from machines import HOSTS, Buffer, Machine, Null
from marks import long
from scheme import ERROR_ARGUMENT, ERROR_KEY, ERROR_SIGNATURE, ERROR_STREAM, OK, output, unhex

from tools import qemu
from tools import wavelet_model as model
from tools.targets import run
from tools.targets.table import TARGETS
from tools.wavelet_library import ENCODINGS
from tools.wavelet_model import ROW_BYTES, K, R
from wavelet import (
    ERROR_READ,
    MESSAGE,
    VECTORS,
    Signer,
    Verifier,
    bitsliced_key,
    key_pair,
    random_trits,
    records,
    salted,
    trits,
)

SMALL = [name for name, target in TARGETS.items() if target.under_qemu]
BIG_ENDIAN = long("powerpc")
pytestmark = pytest.mark.on("host", "host-avx2", "asan-clang", "asan-avx2-gcc", *SMALL, *BIG_ENDIAN)
RUNNER = ["tests/runner/main.c", "tests/runner/wavelet_calls.c"]


@pytest.fixture(scope="session")
def firmware(tmp_path_factory):
    """The runner, with Wavelet alone, in 16 kB of RAM."""
    made = {}

    def link(target):
        if target.name not in made:
            port = f"tests/runner/{'semihosted' if target.under_qemu else 'host'}.c"
            flags = "-Isrc", "-ffreestanding", "-DWAVELET_ALONE", "-DARENA_BYTES=12000"
            folder = tmp_path_factory.mktemp(target.name)
            made[target.name] = run.link(target, folder, [*RUNNER, port], flags, 16384, 2560)
        return made[target.name]

    return link


@pytest.fixture
def with_key(request, build, firmware, tmp_path):
    def start(key, misalign=0):
        if build in HOSTS:
            return Verifier(request.getfixturevalue("machine"), Buffer(key, misalign))
        target = TARGETS[build]
        if not target.under_qemu:
            machine, place = Machine(build, target.command(firmware(target))), Buffer(key, misalign)
        else:
            file = tmp_path / hashlib.sha256(key).hexdigest()
            file.write_bytes(key)
            place = target.external_flash + misalign
            machine = Machine(
                build, qemu.command(firmware(target), False, {place: file}, target.machine)
            )
        request.addfinalizer(machine.stop)
        return Verifier(machine, place)

    return start


@pytest.fixture
def verifier(with_key):
    return with_key(bitsliced_key())


@pytest.fixture(scope="session")
def signed(machines):
    signer = Signer(machines("host"))
    assert signer.load(key_pair().private_bytes("raw")) == OK
    return {encoding: signer.sign(encoding, MESSAGE, salted(1)) for encoding in ENCODINGS}


@pytest.fixture
def authors(with_key, outside):
    rows = model.from_compact(outside("wavelet/pk.bin").read_bytes(), K * R).reshape(K, R)
    return with_key(model.bitsliced(rows))


def test_the_hash(with_key):
    verifier = with_key(b"none")
    for case in records(VECTORS / "hash.txt"):
        salt, msg, g, h = unhex(case, "salt", "msg", "g", "h")
        found = output(ROW_BYTES), output(64)
        pieces = (msg[at : at + 71] for at in range(0, len(msg), 71))
        verifier.call("hash", *found, verifier.stream(salt, *pieces))
        assert found == (model.bitsliced(model.from_compact(h, R)), g)
        assert model.encode(model.hash_message(salt, msg), "compact") == h


def decoded(verifier, data, encoding, count=K, take=28):
    out = output(count)
    return (
        bytes(out) if verifier.call("decode", out, data, ENCODINGS.index(encoding), take) else None
    )


def test_the_vectors_of_the_codecs(with_key):
    verifier = with_key(b"none")
    for case in records(VECTORS / "codec.txt"):
        s = trits(case["trits"])
        assert model.bitsliced(s).hex() == case["bitsliced"]
        for encoding in ENCODINGS[:3]:
            assert model.encode(s, encoding).hex() == case[encoding]
            assert decoded(verifier, bytes.fromhex(case[encoding]), encoding) == s.tobytes()


@pytest.mark.parametrize("encoding", ENCODINGS[:3])
def test_a_word_has_one_encoding(with_key, rng, encoding):
    verifier = with_key(b"none")
    for count in [*range(1, 61)] * 2:
        s, take = random_trits(rng, count), rng.randint(1, 28)
        data = model.encode(s, encoding)
        assert decoded(verifier, data, encoding, count, take) == s.tobytes()
        flipped = (int.from_bytes(data, "big") ^ 1 << rng.randrange(8)).to_bytes(len(data), "big")
        for other in (
            data[:-1],
            data + b"\0",
            flipped,
            b"\xf3" + data[1:],
            rng.randbytes(len(data)),
        ):
            word = decoded(verifier, other, encoding, count, take)
            assert word is None or model.encode(np.frombuffer(word, np.int8), encoding) == other


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_verdicts(verifier, signed, rng, encoding):
    sig = signed[encoding]
    assert verifier.in_place(sig, encoding, MESSAGE) == OK
    assert verifier.by_reads(sig, encoding, MESSAGE)[0] == OK
    assert verifier.in_place(sig, encoding, MESSAGE + b"\0") == ERROR_SIGNATURE
    assert verifier.by_reads(sig, encoding, MESSAGE[1:])[0] == ERROR_SIGNATURE
    at = rng.randrange(32, len(sig))
    wrong = [sig[:at] + bytes([sig[at] ^ 4]) + sig[at + 1 :], salted(2) + sig[32:]]
    wrong += [sig[:-1], sig + b"\0", sig[:32], sig[:31], b"", sig[:32].ljust(len(sig), b"\xff")]
    wrong += [signed[other] for other in ENCODINGS if other != encoding]
    assert {verifier.in_place(each, encoding, MESSAGE) for each in wrong} == {ERROR_SIGNATURE}


def test_the_weight_is_exact_and_a_classic_u_must_be_right(verifier, signed):
    e = model.from_compact(signed["classic"][32:], model.N)
    h = model.hash_message(salted(1), MESSAGE)
    zero, nonzero = np.flatnonzero(e[:R] == 0)[0], np.flatnonzero(e[:R])[-1]
    for at, change in ((0, 0), (zero, 1), (nonzero, -e[nonzero])):
        moved = h.copy()
        moved[at] = (moved[at] + change) % 3
        u = bytearray(model.bitsliced(moved))
        assert verifier.call("syndrome", u, signed["compact"][32:], verifier.key) == (change == 0)
        assert u == model.bitsliced(model.recover_u(moved, e[R:], bitsliced_key()))
    # The second takes one from the weight of e, and leaves one in the difference.
    for trit in (3 - e[nonzero], 0):
        e[nonzero] = trit
        assert (
            verifier.in_place(salted(1) + model.encode(e, "classic"), "classic", MESSAGE)
            == ERROR_SIGNATURE
        )


def record_of(wanted, room):
    """Of reading these rows in rising order, and as many adjacent ones at once as fit."""
    reads, checksum = [], 0
    for j in wanted:
        if reads and sum(reads[-1]) == j and reads[-1][1] < min(room // ROW_BYTES, 32):
            reads[-1][1] += 1
        else:
            reads.append([j, 1])
    for first, count in reads:
        checksum = ((checksum * 31 + first * ROW_BYTES) * 31 + count * ROW_BYTES) % 2**32
    return checksum, len(reads)


@pytest.mark.parametrize("room", [728, 1455, 1456, 8 * 728])
def test_only_needed_rows_are_read_and_adjacent_ones_at_once(verifier, signed, room):
    needed = np.flatnonzero(model.factors(model.from_compact(signed["compact"][32:], K))).tolist()
    found = verifier.by_reads(signed["3tmr"], "3tmr", MESSAGE, room, misalign=room % 3)
    assert found == (OK, record_of(needed, room))


def test_what_is_plainly_no_signature_costs_no_read(verifier, signed):
    for size in (32 + K // 8 - 1, 1732):
        sig = signed["3tmr"].ljust(size)[:size]
        assert verifier.by_reads(sig, "3tmr", MESSAGE) == (ERROR_SIGNATURE, (0, 0))


def test_a_read_error_is_no_verdict(verifier, signed):
    sig, digest = signed["3tmr"], hashlib.sha3_256(bitsliced_key()).digest()
    _, (_, reads) = verifier.by_reads(sig, "3tmr", MESSAGE)
    for msg, fails_at, trusted in [
        (MESSAGE, 1, b""),
        (MESSAGE, reads, b""),
        (b"other", 9, b""),
        (MESSAGE, 9, digest),
    ]:
        status, (_, made) = verifier.by_reads(sig, "3tmr", msg, fails_at=fails_at, digest=trusted)
        assert (status, made) == (ERROR_READ, fails_at)


def test_a_key_that_streams_past_is_checked(build, with_key, signed):
    key, sig = bytearray(bitsliced_key()), signed["3tmr"]
    digest, room = hashlib.sha3_256(key).digest(), 728 * (40 if build in HOSTS else 3)
    found = with_key(bytes(key)).by_reads(sig, "3tmr", MESSAGE, room, digest=digest)
    assert found == (OK, record_of(range(K), room))
    unused = np.flatnonzero(model.factors(model.from_compact(signed["compact"][32:], K)) == 0)[-1]
    key[unused * ROW_BYTES] ^= 1
    assert with_key(bytes(key)).by_reads(sig, "3tmr", MESSAGE, digest=digest)[0] == ERROR_KEY


@pytest.mark.on("host", "host-avx2")
def test_the_right_key_does_not_make_a_signature_right(verifier, signed):
    digest = hashlib.sha3_256(bitsliced_key()).digest()
    assert verifier.by_reads(signed["3tmr"], "3tmr", b"other", digest=digest)[0] == ERROR_SIGNATURE
    for wrong in (bytes([digest[0] ^ 1]) + digest[1:], digest[:-1] + bytes([digest[-1] ^ 1])):
        assert verifier.by_reads(signed["3tmr"], "3tmr", MESSAGE, digest=wrong)[0] == ERROR_KEY


def test_a_key_at_an_odd_address(with_key, signed):
    assert with_key(bitsliced_key(), 1).in_place(signed["3tmr"], "3tmr", MESSAGE) == OK


def test_blank_flash_is_no_key(with_key, signed):
    erased = with_key(b"\xff" * K * ROW_BYTES)
    assert erased.in_place(signed["3tmr"], "3tmr", MESSAGE) == ERROR_KEY
    assert erased.by_reads(signed["3tmr"], "3tmr", MESSAGE)[0] == ERROR_KEY
    assert (
        with_key(bytes(K * ROW_BYTES)).in_place(signed["3tmr"], "3tmr", MESSAGE) == ERROR_SIGNATURE
    )


def test_checking_rows(with_key):
    verifier, rows = with_key(b"none"), bitsliced_key()[: 2 * ROW_BYTES]
    assert verifier.call("check_rows", Buffer(rows, 1)) == OK
    assert (
        verifier.call("check_rows", rows[:-1])
        == verifier.call("check_rows", Null())
        == ERROR_ARGUMENT
    )
    assert verifier.call("check_rows", rows + bytes(ROW_BYTES)) == ERROR_KEY
    for at, word in (
        (0, 1 << 32),
        (ROW_BYTES + 712, 1 << 63),
        (ROW_BYTES + 720, 1 << 7),
        (720, 1 << 31),
    ):
        assert (
            verifier.call("check_rows", rows[:at] + word.to_bytes(8, "little") + rows[at + 8 :])
            == ERROR_KEY
        )


def test_arguments_and_streams(verifier, signed):
    sig, key, call = signed["3tmr"], verifier.key, verifier.call
    good = [sig, 0, MESSAGE, key]
    for at, bad in ((0, Null(len(sig))), (1, -1), (1, 4), (2, Null(1)), (3, Null())):
        assert call("verify", *good[:at], bad, *good[at + 1 :]) == ERROR_ARGUMENT
    assert call("verify", sig, 0, Null(), key) == ERROR_SIGNATURE
    assert call("verify_init", Null(), sig) == call("update", Null(), b"") == ERROR_ARGUMENT
    assert call("verify_final", verifier.stream(sig), Null(len(sig)), 0, key) == ERROR_ARGUMENT
    for reader in (
        (key, output(727), b""),
        (key, Null(728), b""),
        (key, Null(), b""),  # no reader at all
        (Null(), output(728), b""),
        (key, output(728), Null(32)),
        (key, output(727), bytes(32)),
    ):
        arguments = verifier.stream(sig), sig, 0, *reader[:2], 0, output(8), reader[2]
        assert call("verify_by_reads", *arguments) == ERROR_ARGUMENT

    stream = verifier.stream(sig, MESSAGE)
    assert call("verify_final", stream.copy(), salted(2) + sig[32:], 0, key) == ERROR_SIGNATURE
    for at, value in ((200, 73), (201, 72)):  # the sponge's rate and position
        assert call("update", stream[:at] + bytes([value]) + stream[at + 1 :], b"") == ERROR_STREAM
    assert call("verify_final", stream, sig, 0, key) == OK
    assert (
        call("verify_final", stream, sig, 0, key)
        == call("update", output(256), b"")
        == ERROR_STREAM
    )


def test_the_authors_valid_signatures(authors, outside):
    for case in records(outside("wavelet/valid.txt")):
        for encoding in ENCODINGS:
            sig, msg = unhex(case, f"sig_{encoding}", "msg")
            assert authors.in_place(sig, encoding, msg) == OK


def test_the_invalid_signatures(authors, outside):
    for case in records(outside("wavelet/invalid.txt")):
        sig, msg = unhex(case, "sig", "msg")
        assert authors.in_place(sig, case["encoding"], msg) == ERROR_SIGNATURE, case["why"]


def test_the_authors_syndromes(authors, outside):
    for case in records(outside("wavelet/syndrome.txt")):
        h, s, u = unhex(case, "h", "s", "u")
        found = bytearray(model.bitsliced(model.from_compact(h, R)))
        assert authors.call("syndrome", found, s, authors.key)
        assert found == model.bitsliced(model.from_compact(u, R))
