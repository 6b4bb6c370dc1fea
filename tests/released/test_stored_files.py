"""What users stored with a release opens in every later one. stored/README.md lists the files."""

import shutil
from pathlib import Path

import pytest
import thimble
from machines import DEVICES, Machine
from scheme import OK, Scheme, sha256
from test_boot import GOOD, Device
from user import ok, refused

import wavelet
from tools.evidence import variant
from tools.wavelet_library import ENCODINGS

STORED = Path(__file__).with_name("stored")
SEED, MESSAGE, CONTEXT, PASSWORD = bytes(32), b"firmware\n", b"ota", b"sesame"


def read(name):
    return (STORED / name).read_bytes()


@pytest.fixture
def copies(folder):
    shutil.copytree(STORED, folder, dirs_exist_ok=True)


def test_no_file_has_been_made_again():
    listed = dict(line.split()[::-1] for line in read("SHA256SUMS").decode().splitlines())
    names = (str(file.relative_to(STORED)) for file in STORED.glob("*/*"))
    assert {name: sha256(read(name)) for name in names} == listed


def test_haetae_keys(level):
    key = thimble.HaetaePrivateKey.from_seed(SEED, level)
    for form in ("pem", "der", "raw", "encrypted.pem", "encrypted.der"):
        password = PASSWORD if "encrypted" in form else None
        stored = thimble.load_private_key(read(f"1/haetae{level}.key.{form}"), password)
        assert stored.private_bytes("raw") == key.private_bytes("raw")
    for form in ("pem", "der", "raw"):
        stored = thimble.load_public_key(read(f"1/haetae{level}.pub.{form}"))
        assert stored.fingerprint() == key.public_key().fingerprint()


@pytest.mark.on("host", "host-avx2", *DEVICES)
def test_haetae_in_c(scheme, level):
    pk, sk, prepared, sig = (
        read(f"1/haetae{level}.{kind}") for kind in ("pub.raw", "key.raw", "prepared", "sig")
    )
    assert scheme.call("verify", sig, MESSAGE, CONTEXT, pk) == OK
    assert scheme.call("verify_prepared", sig, MESSAGE, CONTEXT, prepared) == OK
    assert scheme.call("check_key", sk) == OK


def test_the_command_and_its_exit_statuses(level, copies):
    name = f"1/haetae{level}"
    line = f"verify --key {name}.pub.pem 1/message --signature {name}.sig"
    assert ok(line, "--context", "ota") == b"1/message: valid\n"
    refused(line, says="not valid", status=1)
    refused(line, "--key", "1/message", says="1/message")
    assert (
        ok(f"image verify --key {name}.pub.pem {name}.image") == f"{name}.image: valid\n".encode()
    )


def test_the_boot_loader(level, folder):
    (result,) = Device(level, folder).check([read(f"1/haetae{level}.image")])
    assert (result.verdict, result.body_size, result.counter) == (GOOD, len(MESSAGE), 7)


def test_wavelet_keys():
    for name, password in (("pem", None), ("raw", None), ("encrypted.pem", PASSWORD)):
        stored = thimble.load_private_key(read(f"1/wavelet.key.{name}"), password)
        assert stored.private_bytes("raw") == wavelet.key_pair().private_bytes("raw")


def test_wavelets_public_key_and_signatures():
    """Its files take megabytes, so they are made again, and held to their digests."""
    public = wavelet.key_pair().public_key()
    files = [public.public_bytes("pem"), public.public_bytes("raw"), public.bitsliced_bytes()]
    assert [*map(sha256, files)] == read("1/wavelet.pub.sha256").decode().split()
    for stored in map(thimble.load_public_key, files):
        assert stored.fingerprint() == public.fingerprint()
        for encoding in ENCODINGS:
            stored.verify(read(f"1/wavelet.{encoding}.sig"), MESSAGE, encoding=encoding)


def test_a_new_format_that_forgets_the_old_is_caught(tmp_path, request):
    top = variant.planted(tmp_path, "src/haetae/prepared.c", "VERSION, p->", "VERSION + 1, p->")
    machine = Machine("host", [variant.build(top, "host", "runner") / "runner"])
    request.addfinalizer(machine.stop)
    with pytest.raises(AssertionError):
        test_haetae_in_c(Scheme(machine, 2), 2)
