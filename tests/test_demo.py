"""`make demo`, as a newcomer types it."""

import re
import subprocess
import sys

import pytest

from tools import qemu
from tools.paths import BUILD, ROOT


def demo(*arguments):
    """`make test` has made the builds, and tests that run beside this one are using them."""
    command = ["make", "--old-file=demo-builds", "demo", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def succeeded(done, size=""):
    steps = ("made a key", "signed the file", "verified it", "refused a changed copy")
    lines = (*steps, f"the host library verified the device's signature of {size}")
    return done.returncode == 0 and all(done.stdout.count(line) == 3 for line in lines)


def test_its_own_image():
    done = demo()
    assert succeeded(done) and done.stderr == "", done
    assert "HAETAE-2 in 8 kB" in done.stdout and "HAETAE-5 in 16 kB" in done.stdout


@pytest.mark.parametrize("size", [0, 256, 1_000_000])
def test_a_file_with_an_awkward_name(tmp_path, rng, size):
    file = tmp_path / '-it\'s a "file", $(error) `false` é.bin'
    file.write_bytes(rng.randbytes(size))
    done = demo(f"FILE={file}")
    assert succeeded(done, f"{size:,} bytes"), done


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), (".", "Is a directory")])
def test_a_file_that_cannot_be_read(tmp_path, name, cause):
    done = demo(f"FILE={tmp_path / name}")
    assert done.returncode != 0 and f"cannot read {tmp_path / name}: {cause}" in done.stderr


def test_a_stack_overflow_faults(tmp_path):
    (tmp_path / "message").write_bytes(b"too little RAM")
    command = qemu.command(BUILD / "cortex-m4/demo-overflow.elf")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 70 and "stack overflow" in done.stderr


def test_wavelet(tmp_path):
    (tmp_path / "empty").touch()
    for file in ("", tmp_path / "empty"):
        command = [sys.executable, "-m", "examples.wavelet.run", "--", file]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0 and "refused a changed copy" in done.stdout, done


def test_each_target_that_help_names_has_a_recipe():
    """A phony target without one succeeds."""
    text = (ROOT / "Makefile").read_text()
    phony = " ".join(re.findall(r"^\.PHONY:(.*)", text, re.MULTILINE)).split()
    assert sorted(phony) == sorted(re.findall(r"^([a-z-]+):.*\n\t", text, re.MULTILINE))
