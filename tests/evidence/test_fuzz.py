"""Each parser, from valid inputs: briefly in `make test`, and for ten minutes in `make fuzz`."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import thimble
from Crypto.IO import PKCS8
from marks import long, long_if
from scheme import LEVELS
from thimble._cli import main

import wavelet
from tools.evidence import variant
from tools.paths import BUILD
from tools.processor import has_avx2
from tools.wavelet_library import ENCODINGS

LOADERS = Path(__file__).parent / "fuzz/loaders.py"
SECONDS = int(os.environ.get("FUZZ_SECONDS") or 600)


def haetae_keys():
    return [thimble.HaetaePrivateKey.from_seed(bytes(32), level) for level in LEVELS]


def haetae_inputs():
    for key in haetae_keys():
        public, sig = key.public_key(), key.sign(b"", deterministic=True)
        forms = public.public_bytes("raw"), public.prepared_bytes(), key.private_bytes("raw")
        yield from (bytes([key.level, kind]) + form + sig for kind, form in enumerate(forms))


def wavelet_inputs():
    Path("key").write_bytes(wavelet.bitsliced_key())
    for number, encoding in enumerate(ENCODINGS):
        sig = wavelet.key_pair().sign(b"", encoding=encoding)
        yield from (bytes([0, number]) + sig, bytes([1, number]) + sig[32:])
    yield b"\2\0" + wavelet.bitsliced_key()[:1456]
    yield b"\3\0" + wavelet.key_pair().private_bytes("raw")


def images(suffix="bin"):
    """The last is longer than the loader's buffer."""
    Path("small").write_bytes(b"firmware")
    for options in ("-s 7 small", "-s 1 --custom-tlv 0xb0 x small", "-s 1 app.bin"):
        line = "image sign -k my.key -H 0x20 --pad-header -S 0x8000 -x 0 -v 1 --deterministic"
        assert main(f"{line} {options} out.{suffix}".split()) == 0
        yield Path(f"out.{suffix}").read_bytes()


def slots():
    public = haetae_keys()[0].public_key()
    return (public.public_bytes("raw") + public.fingerprint() + image for image in images())


def key_files():
    key = haetae_keys()[0]
    for form in thimble.Encoding:
        yield from (key.private_bytes(form), key.public_key().public_bytes(form))
    oid, inner, _ = PKCS8.unwrap(key.private_bytes("der"))
    yield PKCS8.wrap(
        inner, oid, b"x", "PBKDF2WithHMAC-SHA256AndAES256-CBC", {"iteration_count": 1}, None
    )
    yield from (key.public_key().prepared_bytes(), wavelet.key_pair().private_bytes())
    yield wavelet.key_pair().sign(b"")


FUZZERS = {
    "haetae": ([BUILD / "fuzz/fuzz-haetae"], haetae_inputs),
    "haetae-avx2": ([BUILD / "fuzz-avx2/fuzz-haetae"], haetae_inputs),
    "wavelet": ([BUILD / "fuzz/fuzz-wavelet"], wavelet_inputs),
    "boot-image": ([BUILD / "fuzz/fuzz-image"], slots),
    "python-keys": ([sys.executable, LOADERS, "keys"], key_files),
    "python-images": ([sys.executable, LOADERS, "images"], lambda: [*images(), *images("hex")]),
}


def fuzz(command, inputs, *options):
    """What it finds is left in build/, under the name that its report gives."""
    Path("corpus").mkdir()
    for number, data in enumerate(inputs()):
        Path(f"corpus/{number}").write_bytes(data)
    return subprocess.run(
        [*command, "-timeout=60", f"-artifact_prefix={BUILD}/", *options, "corpus"],
        capture_output=True,
        text=True,
        errors="replace",
    )


@pytest.mark.parametrize("name", [long_if("avx2" in n, n) for n in FUZZERS])
@pytest.mark.parametrize(
    "options",
    [
        ("-seed=1", "-runs=1000"),
        *long([f"-max_total_time={SECONDS}"]),
    ],
    ids=["briefly", "at length"],
)
def test_fuzzing(folder, name, options):
    if "avx2" in name and not has_avx2():
        pytest.skip("this processor has no AVX2")
    done = fuzz(*FUZZERS[name], *options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    print(name, re.search(r"#\d+\tDONE.*", done.stderr)[0])


DEFECTS = {
    "haetae": ("src/haetae/verify.c", "h_offset + h_len > p->sig_bytes", "false"),
    "wavelet": ("src/wavelet/decode.c", "offset < d->len ?", "offset <= d->len ?"),
    "boot-image": (
        "examples/boot/image_check.c",
        "uint32_t step = len < sizeof r->buffer ? len : sizeof r->buffer",
        "uint32_t step = len",
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("name", DEFECTS)
def test_a_planted_defect_is_found(folder, name):
    (program,), inputs = FUZZERS[name]
    built = variant.build(variant.planted(folder, *DEFECTS[name]), "fuzz", program.name)
    done = fuzz(
        [built / program.name], inputs, "-seed=1", "-max_total_time=120", "-artifact_prefix=./"
    )
    assert done.returncode != 0 and "AddressSanitizer" in done.stderr


@pytest.mark.long
def test_a_planted_defect_in_a_loader_is_found(folder):
    patch = "import thimble._image as m; m._read = lambda file, count: file.read(count)"
    Path("planted.py").write_text(LOADERS.read_text().replace("KEY =", f"{patch}\nKEY ="))
    done = fuzz(
        [sys.executable, "planted.py", "images"],
        images,
        "-seed=1",
        "-runs=100000",
        "-artifact_prefix=./",
    )
    assert done.returncode != 0 and "unpack requires" in done.stdout + done.stderr
