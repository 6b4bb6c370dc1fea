"""`make demo-wavelet`: sign a file on the host, and verify it on an emulated Cortex-M4."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import thimble

from examples.demo.run import lay_out
from tools import qemu
from tools.paths import BUILD

FIRMWARE, EXTERNAL_FLASH = BUILD / "cortex-m4/demo-wavelet.elf", 0x21000000
VALID, NOT_VALID = 0, 1


def device(folder: Path, expected: int, what: str) -> None:
    command = qemu.command(FIRMWARE, flash={EXTERNAL_FLASH: "key"})
    status = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL).returncode
    if status != expected:
        sys.exit(f"demo: the device ended with status {status}, not {expected}")
    count = int.from_bytes((folder / "bytes-read").read_bytes(), "little")
    print(f"  the device {what}, and read {count:,} bytes of the key")


def demonstrate(folder: Path, size: int) -> None:
    print("Wavelet is experimental: docs/wavelet.md says why.")
    print("The host signs, and an emulated Cortex-M4 with 4 kB of RAM verifies.")
    key = thimble.WaveletPrivateKey.generate()
    stored = (folder / "key").write_bytes(key.public_key().bitsliced_bytes())
    print(f"  the host made a key, and put {stored:,} bytes into the device's external flash")
    with (folder / "message").open("rb") as message:
        length = (folder / "signature").write_bytes(key.sign_file(message))
    print(f"  the host signed {size:,} bytes, with a signature of {length}")
    device(folder, VALID, "verified it")
    (folder / "changed").replace(folder / "message")
    device(folder, NOT_VALID, "refused a changed copy")


def main() -> None:
    parser = argparse.ArgumentParser(prog="demo", description=__doc__)
    parser.add_argument("file", nargs="?", default="", help="default: the firmware's own image")
    name = parser.parse_args().file
    file = Path(name).expanduser() if name else FIRMWARE.with_suffix(".bin")
    with tempfile.TemporaryDirectory(prefix="thimble-demo-") as folder:
        try:
            size = lay_out(file, Path(folder))
        except OSError as error:
            sys.exit(f"demo: cannot read {file}: {error.strerror}")
        demonstrate(Path(folder), size)


if __name__ == "__main__":
    main()
