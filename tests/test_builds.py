"""The archives, and the ways in which users take them into their own builds."""

import re
import subprocess
from pathlib import Path

import pytest
from machines import DEVICES
from scheme import HEADER

from tools import wavelet_library
from tools.m4meter import meter
from tools.paths import BUILD, ROOT

ARM = ("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb")
PUBLIC = set(re.findall(r"\b(thimble_\w+)\(", HEADER))
WAVELET_PARTS = wavelet_library.HEADER.split("on a host only")
WAVELET_DEVICE, WAVELET_HOST = (set(re.findall(r"\b(thimble_\w+)\(", x)) for x in WAVELET_PARTS)
on_devices = pytest.mark.on(*DEVICES)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def archive(build):
    return BUILD / build / "libthimble.a"


def symbols(*command):
    return set(run(*command, "--format=just-symbols").split())


def functions_with(build, mnemonic):
    """The functions that have an instruction which matches."""
    listing = run("arm-none-eabi-objdump", "-d", archive(build))
    functions = re.findall(r"^\w+ <(\w+)\S*>:\n((?:.+\n)+)", listing, re.MULTILINE)
    return {name for name, body in functions if re.search(rf"\t(?:{mnemonic})\S*\t", body)}


@on_devices
def test_symbols(build):
    defined = symbols("arm-none-eabi-nm", "-g", "--defined-only", archive(build))
    needed = symbols("arm-none-eabi-nm", "-u", archive(build))
    assert {name for name in defined if not name.startswith("thm_")} == PUBLIC | WAVELET_DEVICE
    assert needed - defined <= {"memcpy", "memset"}


@on_devices
def test_no_static_ram(build):
    totals = run("arm-none-eabi-size", "--totals", archive(build)).splitlines()[-1].split()
    assert totals[1:3] == ["0", "0"]


@on_devices
def test_no_floating_point_and_only_public_division(build):
    assert functions_with(build, "v[a-z]+") == set()
    assert functions_with(build, "[su]div") == {"thm_rans_encode"}


def test_the_shared_library_exports_the_header_and_no_more():
    assert (
        symbols("nm", "-D", "--defined-only", BUILD / "host/libthimble.so")
        == PUBLIC | WAVELET_DEVICE | WAVELET_HOST
    )


def test_a_verifier_links_no_signing_code():
    verifier = meter.Image(
        archive("cortex-m4"), [name for name in PUBLIC if "verify" in name or "prepare" in name]
    )
    everything = meter.Image(archive("cortex-m4"), sorted(PUBLIC))
    signing = {"thm_sign", "thm_keygen", "thm_rans_encode", "thm_gaussian_test_m4", "thm_spread"}
    assert signing <= everything.symbols.keys() and not signing & verifier.symbols.keys()


def test_a_haetae_user_links_nothing_of_wavelet(program):
    """Not even without --gc-sections."""
    run("cc", f"-I{ROOT}/include", program, archive("host"), cwd=program.parent)
    linked = symbols("nm", program.with_name("a.out"))
    assert "thm_sign" in linked and not [name for name in linked if re.search("wave|trit", name)]


@pytest.mark.parametrize("abi", ["soft", "hard"])
def test_one_archive_serves_both_float_abis(tmp_path, abi):
    flags = (f"-mfloat-abi={abi}", "-mfpu=fpv4-sp-d16", "-nostartfiles", "-Wl,--fatal-warnings")
    (tmp_path / "main.c").write_text("float _start(float x) { return x * x; }")
    wanted = (f"-Wl,--require-defined={name}" for name in PUBLIC)
    run(*ARM, *flags, *wanted, "main.c", archive("cortex-m4"), cwd=tmp_path)


@pytest.fixture
def program(tmp_path):
    """The first example of the manual."""
    text = re.search(r"```c\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    (tmp_path / "example.c").write_text(text)
    return tmp_path / "example.c"


def works(executable, **options):
    return run(executable, **options) == "valid\n"


@pytest.mark.parametrize("compiler", [("gcc", "-std=c11"), ("g++", "-std=c++11", "-xc++")])
def test_the_manual_in_c_and_cpp(program, compiler):
    flags = ("-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include")
    run(*compiler, *flags, program, "-xnone", archive("host"), cwd=program.parent)
    assert works(program.with_name("a.out"))


def build_with_cmake(program, line, *options):
    lines = ["cmake_minimum_required(VERSION 3.21)", "project(user C)", line]
    lines += ["add_executable(user example.c)", "target_link_libraries(user thimble::thimble)"]
    program.with_name("CMakeLists.txt").write_text("\n".join(lines))
    run("cmake", "-GNinja", "-Bbuild", *options, cwd=program.parent)
    run("cmake", "--build", "build", cwd=program.parent)
    return program.parent / "build/user"


def test_add_subdirectory(program):
    assert works(build_with_cmake(program, f'add_subdirectory("{ROOT}" thimble)'))


@pytest.fixture
def prefix(tmp_path):
    run("cmake", "--install", BUILD / "host", "--prefix", tmp_path / "first")
    return (tmp_path / "first").rename(tmp_path / "moved")


def test_find_package(program, prefix):
    line = "find_package(thimble 0.1 REQUIRED)"
    assert works(build_with_cmake(program, line, f"-DCMAKE_PREFIX_PATH={prefix}"))


def test_pkg_config(program, prefix):
    folder = next(Path(prefix).rglob("thimble.pc")).parent
    flags = run("pkg-config", f"--with-path={folder}", "--cflags", "--libs", "thimble")
    run("cc", program, *flags.split(), cwd=program.parent)
    assert works(program.with_name("a.out"), env={"LD_LIBRARY_PATH": str(folder.parent)})
