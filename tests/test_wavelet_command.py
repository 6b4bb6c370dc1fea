"""Wavelet through the command and the Python API."""

import base64
import copy
import hashlib
import io
import json
import os
from pathlib import Path

import pytest
import thimble
from user import ok, refused, run

from tools.wavelet_library import BYTES, ENCODINGS
from wavelet import MESSAGE, VECTORS, bitsliced_key, key_pair, records


@pytest.fixture(autouse=True)
def keys(folder):
    key_pair().save("w.key")
    key_pair().public_key().save("w.pub")


def read(name):
    return Path(name).read_bytes()


def facts(name, **options):
    return json.loads(ok("inspect --json", name, **options))


def test_from_a_new_key_to_a_verdict():
    made = run("keygen --scheme Wavelet -o new.key")
    assert (
        made.returncode == 0
        and b"experimental" in made.stderr
        and b"experimental" in ok("keygen --help")
    )
    assert Path("new.key").stat().st_mode & 0o777 == 0o600
    ok("pubkey new.key -o new.pub")
    ok("sign --key new.key app.bin")
    assert 900 < len(read("app.bin.sig")) < 980
    assert ok("verify --key new.pub app.bin") == b"app.bin: valid\n"
    assert (
        facts("new.pub")["fingerprint"] == facts("new.key")["fingerprint"] in made.stderr.decode()
    )
    refused("verify --key w.pub app.bin", says="app.bin: the signature is not valid", status=1)
    refused(
        "verify --key my.pub app.bin", says="a wavelet signature, but the key is haetae2", status=1
    )
    refused("sign --key w.key app.bin -o new.key", says="it holds a secret key")


@pytest.mark.parametrize("encoding", ENCODINGS[1:])
def test_an_encoding_is_never_guessed(encoding):
    ok(f"sign --key w.key --encoding {encoding.upper()} app.bin")
    ok(f"verify --key w.pub --encoding {encoding} app.bin")
    refused(
        "verify --key w.pub app.bin",
        says=f"app.bin.sig: its encoding is {encoding}, not 3tmr",
        status=1,
    )
    assert (
        facts("app.bin.sig").items()
        >= {"kind": "signature", "scheme": "wavelet", "encoding": encoding}.items()
    )


def test_the_forms_of_a_public_key():
    case = records(VECTORS / "keygen.txt")[0]
    ok("sign --key w.key app.bin")
    for form, digest in (("raw", "pk_sha3_256"), ("bitsliced", "bitsliced_sha3_256")):
        ok(f"pubkey w.key --format {form} -o {form}")
        assert hashlib.sha3_256(read(form)).hexdigest() == case[digest]
        assert ok(f"pubkey {form}") == read("w.pub") and facts(form)["format"] == form
        ok(f"verify --key {form} app.bin")
    assert facts("w.pub")["bitsliced_digest"] == case["bitsliced_sha3_256"]
    header = ok("pubkey w.pub --format c --name k").decode()
    numbers = bytes.fromhex(
        "".join(line for line in header.splitlines() if line.startswith("    0x"))
        .replace("0x", "")
        .replace(",", "")
    )
    assert (
        numbers == bitsliced_key() + bytes.fromhex(case["bitsliced_sha3_256"])
        and "k_digest[32]" in header
    )


def test_an_encrypted_key():
    env = os.environ | {"THIMBLE_PASSPHRASE": "sésame"}
    ok("keygen --scheme wavelet --encrypt -o e.key", env=env)
    ok("sign --key e.key app.bin", env=env)
    ok("verify --key e.key app.bin", env=env)
    assert facts("e.key")["encrypted"] and facts("e.key", env=env)["scheme"] == "wavelet"
    refused("sign --key e.key app.bin", says="needs a passphrase")
    refused(
        "sign --key e.key app.bin",
        says="the passphrase is wrong",
        env=env | {"THIMBLE_PASSPHRASE": "x"},
    )
    refused("pubkey w.key -o e.key", says="it holds a secret key")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("sign --key w.key --context ota app.bin", "w.key: Wavelet has no context"),
        ("verify --key w.pub --context-hex 00 app.bin", "w.pub: Wavelet has no context"),
        ("sign --key w.key --deterministic app.bin", "Wavelet has no deterministic mode"),
        ("sign --key my.key --encoding 3tmr app.bin", "--encoding is only for Wavelet"),
        ("sign --key w.pub app.bin", "a public key, where a secret key is needed"),
        ("keygen --scheme wavelet --format der -o new", "no DER form"),
        ("pubkey w.pub --format prepared -o new", "--format bitsliced"),
        ("pubkey my.pub --format bitsliced -o new", "only for Wavelet"),
        ("image verify --key w.pub app.bin", "images are signed with HAETAE"),
        (
            "image sign --key w.key -v 1 -H 32 -S 65536 --pad-header app.bin new",
            "images are signed with HAETAE",
        ),
    ],
)
def test_what_wavelet_lacks(line, says):
    refused(line, says=says)


def test_wrong_signatures():
    sig = key_pair().sign(read("app.bin"))
    for data, cause in [
        (sig[:-1], "cut off"),
        (sig + b"\n", "cut off"),
        (b"", "cut off"),
        (bytes(1474), "a haetae2 signature"),
    ]:
        Path("app.bin.sig").write_bytes(data)
        refused("verify --key w.pub app.bin", says=f"app.bin.sig: {cause}", status=1)


def block(pem):
    return base64.b64decode(b"".join(pem.splitlines()[1:-1]))


def test_damaged_keys():
    first, *_, last = read("w.key").splitlines()
    data, raw = block(read("w.key")), key_pair().private_bytes("raw")
    assert data == b"thmWAV\1S" + raw + hashlib.sha256(b"thmWAV\1S" + raw).digest()

    def pem(contents):
        return b"\n".join([first, base64.b64encode(contents), last])

    for bad, cause in [
        (pem(data[:6] + b"\2" + data[7:]), "format version 2"),
        (pem(data[:99] + data[102:]), "cut off or damaged"),
        (key_pair().sign(b""), "it is a Wavelet signature"),
        (pem(data[:6]), "cut off or damaged"),
        (read("w.key")[:9000], "cut off or damaged"),
        (raw[:-1] + bytes([raw[-1] ^ 1]), "a damaged secret key"),
        (b"\xff" * BYTES["PUBLIC_KEY"], "a damaged Wavelet public key"),
        (bytes(BYTES["PUBLIC_KEY"]), "malformed or blank"),
        (bytes(BYTES["BITSLICED_KEY"]), "a damaged Wavelet public key"),
    ]:
        with pytest.raises(thimble.InvalidKey, match=cause):
            thimble.load_public_key(bad)


def test_a_key_as_users_save_it():
    text = read("w.pub").decode()
    for saved in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        f"Ours: keep it\n\n{text}\n\n".encode("utf-16"),
    ):
        assert thimble.load_public_key(saved) == key_pair().public_key()


def test_the_python_api():
    key = copy.deepcopy(thimble.load_private_key(key_pair().private_bytes(password=b"pw"), b"pw"))
    public = key.public_key()
    assert {public} == {key_pair().public_key()} and public.fingerprint().hex() in repr(public)
    sig = key.sign_file(io.BytesIO(MESSAGE))
    assert key.sign(MESSAGE) != sig
    public.verify(bytearray(sig), memoryview(MESSAGE))
    with pytest.raises(thimble.InvalidSignature):
        public.verify_file(sig, io.BytesIO(MESSAGE + b"!"))
    for wrong in (
        lambda: key.sign(MESSAGE, b"ota"),
        lambda: key.private_bytes(password=b""),
        lambda: key.sign(MESSAGE, deterministic=True),
        lambda: key.sign(MESSAGE, encoding="4tmr"),
        lambda: public.verify(sig, MESSAGE, b"ota"),
        lambda: public.verify(sig, MESSAGE, encoding="4tmr"),
        lambda: thimble.WaveletPrivateKey.from_seed(bytes(31)),
        lambda: thimble.WaveletPrivateKey(bytes(32)),
        lambda: thimble.WaveletPublicKey(b""),
    ):
        with pytest.raises(ValueError):
            wrong()


def test_the_package_has_the_headers_sizes():
    names = "PUBLIC_KEY BITSLICED_KEY SECRET_KEY MAX_SIGNATURE SIGNER KEYGEN_WORK SIGN_WORK"
    assert list(thimble._native.WAVELET) == [BYTES[name] for name in names.split()]
