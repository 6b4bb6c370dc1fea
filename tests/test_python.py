"""The Python API."""

import array
import contextlib
import copy
import functools
import gc
import io
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest
import thimble
from scheme import HEADER, unhex, vectors
from thimble import Encoding, HaetaePrivateKey, InvalidKey, InvalidSignature, WrongPassword, _native

from tools.paths import ROOT
from tools.reference import Reference


@pytest.fixture
def key(level):
    return HaetaePrivateKey.from_seed(bytes(32), level)


def test_the_sizes_are_the_header_s(level):
    for field, value in list(_native.SCHEMES[level]._asdict().items())[1:]:
        assert re.search(rf"THIMBLE_HAETAE{level}_{field.upper()} {value}\n", HEADER), field


def test_known_answers(level):
    for case in vectors(f"level{level}")["sign"]:
        seed, msg, ctx, rnd, sig = unhex(case, "seed", "msg", "ctx", "rnd", "sig")
        key = HaetaePrivateKey.from_seed(seed, level)
        with mock.patch("os.urandom", return_value=rnd):
            assert key.sign(msg, ctx) == key.sign_file(io.BytesIO(msg), ctx) == sig
        key.public_key().verify(sig, msg, context=ctx)


def test_randomised_unless_deterministic(key, level):
    expected = Reference(level).sign(b"m", b"", bytes(32), key.private_bytes(Encoding.RAW))
    assert key.sign(b"m", deterministic=True) == expected != key.sign(b"m") != key.sign(b"m")
    assert len({HaetaePrivateKey.generate(level).public_key() for _ in range(3)}) == 3


def test_any_buffer_and_any_length(key, rng):
    for data in (b"", rng.randbytes(600_000)):
        sig = key.sign(data, deterministic=True)
        spaced = memoryview(bytes(byte for x in data for byte in (x, 0)))[::2]
        for same in (bytearray(data), memoryview(data), array.array("I", data), spaced):
            assert key.sign(same, deterministic=True) == sig
        key.public_key().verify_file(bytearray(sig), io.BytesIO(data))


def test_refusals(key):
    public, sig = key.public_key(), key.sign(b"m", b"c")
    for arguments in [(sig, b"n", b"c"), (sig, b"m"), (sig[:-1], b"m", b"c"), (b"", b"m", b"c")]:
        with pytest.raises(InvalidSignature):
            public.verify(*arguments)
    with pytest.raises(ValueError, match="256 bytes"):
        key.sign(b"m", bytes(256))
    for bad in [("text",), (5,), (b"m", "text"), (b"m", 5)]:
        with pytest.raises(TypeError):
            key.sign(*bad)
    for file in (io.StringIO(""), mock.Mock(read=lambda _: None)):
        with pytest.raises(TypeError):
            key.sign_file(file)
    with pytest.raises(ValueError, match="2, 3 or 5"):
        HaetaePrivateKey.generate(4)
    with pytest.raises(ValueError, match="32"):
        HaetaePrivateKey.from_seed(b"short")


def test_threads_share_a_key(key):
    messages = [bytes([n]) * 100_000 for n in range(16)]
    sign = functools.partial(key.sign, deterministic=True)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sign, messages)) == list(map(sign, messages))


@pytest.mark.parametrize("encoding", Encoding)
def test_saving_and_loading(key, encoding, folder):
    key.save("secret", encoding)
    key.public_key().save(folder / "public", encoding)
    secret, public = Path("secret").read_bytes(), Path("public").read_bytes()
    assert thimble.load_private_key(secret).private_bytes() == key.private_bytes()
    assert thimble.load_public_key(public) == thimble.load_public_key(secret) == key.public_key()
    assert Path("secret").stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileExistsError):
        key.save("public")
    with pytest.raises(InvalidKey, match="a public key, where"):
        thimble.load_private_key(Path("public").read_bytes())


def test_passwords(key):
    data = key.private_bytes(password=b"right")
    assert thimble.load_private_key(data, b"right").public_key() == key.public_key()
    for wrong in (None, b"wrong"):
        with pytest.raises(WrongPassword):
            thimble.load_private_key(data, wrong)
    with pytest.raises(TypeError):
        key.private_bytes(password="text")
    with pytest.raises(ValueError, match="raw"):
        key.private_bytes(Encoding.RAW, b"right")


def test_the_layout_is_bouncy_castle_s(key, level):
    """The bytes before the key, from files that it wrote."""
    algorithm = f"300d060b2b0601040181b01a02120{(2, 3, 5).index(level) + 1}"
    public, secret = {
        2: ("308203f8{}038203e500048203e0", "3082059a020100{}0482058404820580"),
        3: ("308205d8{}038205c500048205c0", "3082085a020100{}0482084404820840"),
        5: ("30820838{}038208250004820820", "30820ada020100{}04820ac404820ac0"),
    }[level]
    for start, encode in ((public, key.public_key().public_bytes), (secret, key.private_bytes)):
        assert encode(Encoding.DER) == bytes.fromhex(start.format(algorithm)) + encode(Encoding.RAW)


@pytest.mark.parametrize("encoding", [Encoding.PEM, Encoding.DER])
def test_bouncy_castle_s_files(level, encoding, outside):
    secret, public = (
        outside(f"bouncycastle/haetae{level}-a.{half}.{encoding.value}").read_bytes()
        for half in ("key", "pub")
    )
    assert thimble.load_private_key(secret).private_bytes(encoding) == secret
    assert thimble.load_public_key(public).public_bytes(encoding) == public


def test_pem_as_users_save_it(key):
    text = key.private_bytes().decode()
    for data in [
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        f"Schl\xfcssel: 2026\n\n{text}\nthe end".encode("latin-1"),
        text.replace("\n", " \n\n    ").encode(),
        text.replace("BEGIN PRIVATE KEY", "begin private key").rstrip().encode(),
    ]:
        assert thimble.load_private_key(data).public_key() == key.public_key()


def test_a_damaged_file_is_the_same_key_or_invalid(key, rng):
    for encoding in Encoding:
        good = key.private_bytes(encoding)
        cuts = [
            good[:n] for n in (*range(40), 992, 1408, 1472, 2080, len(good) - 40) if n < len(good)
        ]
        places = [*range(40), *rng.sample(range(len(good) - 90), 60)]
        for data in cuts + [
            good[:n] + bytes([good[n] ^ 1 << rng.randrange(8)]) + good[n + 1 :] for n in places
        ]:
            with contextlib.suppress(InvalidKey):
                assert thimble.load_private_key(data).private_bytes(encoding) == good


def test_the_secret_is_not_shown_and_is_wiped(level):
    key = HaetaePrivateKey.generate(level)
    memory, twin = key._raw, copy.copy(key)
    assert repr(key) == repr(key.public_key()).replace("Public", "Private")
    del key
    gc.collect()
    assert not any(memory.raw)
    twin.public_key().verify(twin.sign(b""), b"")


def test_the_manual(folder):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)[1], {})
    assert Path("app.bin.sig").stat().st_size == 1474
