"""The two files, the NIST API and the folders for pqm4. RIOT and Zephyr need trees of their own."""

import ctypes
import subprocess
from pathlib import Path

import official
import pytest
from scheme import sha256

import wavelet
from ports.pqm4.export import export
from tools import amalgamate
from tools import haetae_model as model
from tools.paths import ROOT

STRICT = ("-Wall", "-Wextra", "-Wshadow", "-Wpedantic", "-Werror")
RANDOMBYTES = """#include <stddef.h>
int (*source)(void *, size_t);
int randombytes(void *out, size_t len) { return source(out, len); }
"""


@pytest.fixture(scope="module")
def two_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("amalgamation")
    amalgamate.write(folder)
    subprocess.run(
        ["cc", "-std=c11", "-O2", "-fPIC", *STRICT, "-c", "thimble.c"], cwd=folder, check=True
    )
    return folder


class Nist:
    """The NIST API over the two files, with a randombytes that gives what it is told to."""

    def __init__(self, folder, level):
        (folder / "random.c").write_text(RANDOMBYTES)
        flags = "-shared", "-fPIC", f"-DTHIMBLE_NIST_LEVEL={level}", f"-I{ROOT}/include", *STRICT
        sources = ROOT / "ports/nist/api.c", "random.c", "thimble.o"
        subprocess.run(["cc", *flags, *sources, "-o", f"{level}.so"], cwd=folder, check=True)
        self.library, self.p, self.random = (
            ctypes.CDLL(folder / f"{level}.so"),
            model.PARAMS[level],
            [],
        )
        self.source = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t)(self.give)
        ctypes.c_void_p.in_dll(self.library, "source").value = ctypes.cast(
            self.source, ctypes.c_void_p
        ).value

    def give(self, out, size):
        if not self.random:
            return -1
        ctypes.memmove(out, self.random.pop(0), size)
        return 0

    def call(self, name, *arguments):
        arguments = (ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)
        return self.library[f"crypto_sign{name}"](*arguments)


def buffers(*sizes):
    return [ctypes.create_string_buffer(b"\xa5" * size, size) for size in sizes]


def test_the_official_known_answers(two_files, level):
    nist, size, text = Nist(two_files, level), ctypes.c_size_t(), f"# haetae_mode{level}\n\n"
    pk, sk, sig = buffers(nist.p.pk_bytes, nist.p.sk_bytes, nist.p.sig_bytes)
    for r in official.records():
        nist.random, message = [r.key_seed, r.rnd], (r.msg, len(r.msg), r.ctx, len(r.ctx))
        assert nist.call("_keypair", pk, sk) == 0
        assert nist.call("_signature_ctx", sig, ctypes.byref(size), *message, sk) == 0
        assert nist.call("_verify_ctx", sig, size, *message, pk) == 0
        text += r.text(pk.raw, sk.raw, sig.raw)
    assert sha256(text.encode()) == official.SHA256[level]

    # An attached signature, made and opened in place.
    nist.random, (sm,) = [bytes(32)], buffers(len(sig) + 3)
    sm[:3] = b"abc"
    assert nist.call("", sm, ctypes.byref(size), sm, 3, sk) == 0 and size.value == len(sm)
    assert nist.call("_verify", sm, len(sig), b"abc", 3, pk) == 0
    for cut in (1, 4, len(sm)):
        assert nist.call("_open", sm, ctypes.byref(size), sm, len(sm) - cut, pk) == -1
    assert nist.call("_open", sm, ctypes.byref(size), sm, len(sm), pk) == 0
    assert sm[: size.value] == b"abc"

    # With no randomness left.
    assert nist.call("_signature", sig, ctypes.byref(size), b"abc", 3, sk) == -1
    assert nist.call("_keypair", pk, sk) == -1
    assert size.value == 0 and not any(pk.raw + sk.raw + sig.raw)


@pytest.mark.parametrize(
    "compiler", ["clang -O0", "gcc -Os", "g++ -xc++ -include thimble.h /dev/null -fsyntax-only"]
)
def test_other_compilers_take_the_two_files(two_files, compiler):
    source = [] if "++" in compiler else ["-c", "thimble.c", "-o", "/dev/null"]
    assert subprocess.run([*compiler.split(), *STRICT, *source], cwd=two_files).returncode == 0


def test_the_two_files_have_wavelets_verifier_only_if_asked(two_files):
    assert b"wave" not in (two_files / "thimble.o").read_bytes()
    flags = "-shared", "-fPIC", "-DTHIMBLE_WAVELET", *STRICT
    subprocess.run(["cc", *flags, "thimble.c", "-o", "wavelet.so"], cwd=two_files, check=True)
    verify, size = ctypes.CDLL(two_files / "wavelet.so").thimble_wavelet_verify, ctypes.c_size_t
    sig, key = wavelet.key_pair().sign(b"a"), wavelet.bitsliced_key()
    assert [verify(sig, size(len(sig)), 0, msg, size(1), key) for msg in (b"a", b"b")] == [0, 1]


def test_a_pqm4_folder_links_on_its_own(tmp_path):
    folder = export(tmp_path, 3)
    assert folder == tmp_path / "crypto_sign/haetae3/thimble"
    (folder / "randombytes.h").touch()
    flags = "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16"
    flags += " -std=gnu99 -O2 -Wall -Wextra -Werror -nostartfiles"
    link = "-Wl,-e,crypto_sign,--defsym=randombytes=crypto_sign"
    subprocess.run(
        ["arm-none-eabi-gcc", *flags.split(), link, *folder.glob("*.[cS]")], cwd=folder, check=True
    )
    assert b"thm_keccak_permute_m4" in Path(folder / "a.out").read_bytes()
    listing = subprocess.check_output(["arm-none-eabi-objdump", "-d", folder / "a.out"], text=True)
    assert "\tv" not in listing  # though this build has an FPU, no secret can get into it


@pytest.mark.parametrize("core", ["cortex_m4", "rv32"])
def test_no_two_sources_would_make_one_object_in_riot(core):
    folders = "base", "keccak", "haetae", "haetae/api", "wavelet", f"arch/{core}"
    stems = [file.stem for name in folders for file in ROOT.glob(f"src/{name}/*.[cS]")]
    assert len(stems) == len(set(stems))
