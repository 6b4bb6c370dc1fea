"""thimble image, beside the real imgtool."""

import base64
import json
import struct
from pathlib import Path

import pytest
import thimble
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from intelhex import IntelHex
from user import classical_key, ok, refused

pytestmark = pytest.mark.usefixtures("folder")
SIGN = "image sign --key my.key -H 0x200 --pad-header -S 0x8000 -v 1.2.3+4"
EXTRAS = "--pad --confirm --align 8 -s 9 --vid a.example --cid b --boot-record app"
EXTRAS += " -d (1,2.0.0) --custom-tlv 0xa0 hello"


def accepted_by_imgtool(image, key=None):
    return b"correctly validated" in ok(
        f"verify {image}", *(("-k", key) if key else ()), program="imgtool"
    )


@pytest.mark.parametrize("extras", ["", EXTRAS], ids=["plain", "extras"])
@pytest.mark.parametrize("kind", [None, "ecdsa-p256", "ecdsa-p384", "ed25519"])
def test_both_signatures_hold(kind, extras):
    key = kind and classical_key(kind)
    assert ok(f"{SIGN} {extras} app.bin out.bin", *(("--classical-key", key) if key else ())) == b""
    assert accepted_by_imgtool("out.bin", key) and b"0xa1" in ok(
        "dumpinfo out.bin", program="imgtool"
    )
    assert ok("image verify --key my.pub out.bin") == b"out.bin: valid\n"
    facts = json.loads(ok("inspect --json out.bin"))
    assert (facts["version"], facts["security_counter"]) == ("1.2.3+4", 9 if extras else None)
    assert bool(facts["classical_signature"]) == bool(kind)


def test_the_documented_layout(level):
    key = thimble.HaetaePrivateKey.generate(level)
    key.save("my.key", overwrite=True)
    image, public = ok(f"{SIGN} - -", input=Path("app.bin").read_bytes()), key.public_key()
    end = sum(struct.unpack_from("<HHI", image, 8))
    signed, signature = (
        image[: end - public.signature_size],
        image[end - public.signature_size : end],
    )
    assert signed.endswith(
        b"\xa1\1\x20\0" + public.fingerprint() + struct.pack("<HH", 0xA1, len(signature))
    )
    public.verify(signature, signed, b"thimble-mcuboot-v1")


def test_hex_as_users_save_it():
    records = IntelHex()
    records.frombytes(Path("app.bin").read_bytes(), 0x10200)
    records.write_hex_file("app.hex")
    text = Path("app.hex").read_text()
    Path("ODD.HEX").write_bytes(text.lower().replace("\n", " \r\n\r\n").encode("utf-8-sig"))
    for names in ("app.bin out.bin", "app.hex out.hex", "ODD.HEX odd.hex"):
        ok(f"{SIGN} --deterministic {names}")
    assert IntelHex("out.hex").minaddr() == 0x10000 and accepted_by_imgtool("out.hex")
    assert (
        IntelHex("odd.hex").tobinstr()
        == IntelHex("out.hex").tobinstr()
        == Path("out.bin").read_bytes()
    )
    ok("image verify --key my.pub out.hex out.bin")

    records[0x1000_1000] = 1
    records.write_hex_file("far.hex")
    refused(f"{SIGN} far.hex x.bin", says="far.hex: its addresses run from 0x10200 to 0x10001000")
    for data, cause in [
        (text[: text.rindex(":")], "cut off"),
        (text[:100], "not valid"),
        (text * 2, "goes on"),
    ]:
        Path("bad.hex").write_text(data)
        refused(f"{SIGN} bad.hex x.bin", says=cause)
    Path("app.txt").write_text(text)
    refused(f"{SIGN} app.txt x.bin", says="looks like Intel HEX")


def test_a_classical_signature_made_elsewhere():
    key = classical_key("ecdsa-p256")
    refused(f"{SIGN} --vector-to-sign payload app.bin payload", says="--deterministic")
    ok(f"{SIGN} --deterministic --vector-to-sign payload app.bin payload")
    secret = serialization.load_pem_private_key(Path(key).read_bytes(), None)
    signature = secret.sign(Path("payload").read_bytes(), ec.ECDSA(hashes.SHA256()))
    Path("sig").write_bytes(base64.b64encode(signature))
    ok(f"{SIGN} --deterministic --fix-sig sig --fix-sig-pubkey {key} app.bin out.bin")
    assert accepted_by_imgtool("out.bin", key) and ok("image verify --key my.pub out.bin")


def test_an_encrypted_classical_key_from_a_pipe(monkeypatch):
    key = classical_key("ecdsa-p256")
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    secret = serialization.load_pem_private_key(Path(key).read_bytes(), None)
    locked = secret.private_bytes(*form, serialization.BestAvailableEncryption(b"sesame"))
    line = f"{SIGN} --classical-key - --sig-out sig app.bin out.bin"
    refused(line, input=locked, says="needs a passphrase")
    monkeypatch.setenv("THIMBLE_PASSPHRASE", "sesame")
    ok(line, input=locked)
    assert accepted_by_imgtool("out.bin", key)
    assert Path("out.bin").read_bytes().endswith(base64.b64decode(Path("sig").read_bytes()))


def test_encryption():
    key = classical_key("ecdsa-p256")
    ok(f"{SIGN} --encrypt {key} app.bin hidden.bin")
    refused(f"{SIGN} hidden.bin x.bin", says="hidden.bin: an encrypted image cannot be signed")
    refused("image verify --key my.pub hidden.bin", says="covers the plaintext")
    hidden, plain = Path("hidden.bin").read_bytes(), Path("app.bin").read_bytes() + bytes(8)
    assert ok(
        "image verify --key my.pub -", input=hidden[:0x200] + plain + hidden[0x200 + len(plain) :]
    )


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("--compression lzma2 app.bin x.bin", "--compression"),
        ("--endian big app.bin x.bin", "little-endian"),
        ("--custom-tlv 0xa1 x app.bin x.bin", "uses this type"),
        ("-S 0x1800 app.bin x.bin", "exceeds"),
        ("-v one app.bin x.bin", "--version"),
        ("--classical-key my.pub app.bin x.bin", "my.pub: not a key that imgtool can read"),
        ("--key my.pub app.bin x.bin", "my.pub: a public key"),
        ("absent.bin x.bin", "absent.bin: No such file"),
        ("/dev/null x.bin", "an empty file"),
        ("app.bin app.bin", "an input too"),
        ("--custom-tlv-file 0xb0 my.pub app.bin my.pub", "an input too"),
        ("--classical-key k --sig-out x.bin app.bin x.bin", "the same file"),
        ("-v 256.0.0 app.bin x.bin", "out of range"),
        ("app.bin x.hex", "No address"),
        ("app.bin", "OUTFILE"),
    ],
)
def test_what_cannot_be_signed(words, says):
    refused(f"{SIGN} {words}", says=says)


def test_what_is_not_valid():
    good = ok(f"{SIGN} app.bin -")
    ok("sign -H 0x200 --pad-header -S 0x8000 -v 1.0 app.bin plain.bin", program="imgtool")
    refused(f"{SIGN} plain.bin x.bin", says="already an MCUboot image")
    refused("image verify --key my.pub app.bin", says="not a little-endian MCUboot image")
    ok("keygen -o other.key")
    for data, cause in [
        (Path("plain.bin").read_bytes(), "no HAETAE signature"),
        (ok(f"{SIGN} --key other.key app.bin -"), "another key"),
        (good[:20] + b"\7" + good[21:], "has been changed"),
        (good[:12] + b"\xff" * 4 + good[16:], "cut off"),
        (good[:16] + b"\4" + good[17:], "has been changed"),
        (good[:-1], "cut off"),
    ]:
        Path("bad.bin").write_bytes(data)
        refused("image verify --key my.pub bad.bin", says=cause, status=1)
