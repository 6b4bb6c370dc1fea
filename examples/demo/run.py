"""The host's side of `make demo`: run the firmware under QEMU, then verify what it signed."""

from __future__ import annotations

import argparse
import ctypes
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import qemu
from tools.paths import BUILD

CONTEXT = b"demo"
PIECE_BYTES = 1 << 20


def host_verifies(level: int, folder: Path) -> bool:
    library = ctypes.CDLL(str(BUILD / "host/libthimble.so"))
    pk, sig = ((folder / name).read_bytes() for name in ("public-key", "signature"))
    stream, size = (ctypes.c_uint64 * 32)(), ctypes.c_size_t
    # A failed call ends the stream, so the last status speaks for all.
    library[f"thimble_haetae{level}_verify_init"](stream, CONTEXT, size(len(CONTEXT)), pk)
    with (folder / "message").open("rb") as message:
        while piece := message.read(PIECE_BYTES):
            library.thimble_haetae_update(stream, piece, size(len(piece)))
    status: int = library[f"thimble_haetae{level}_verify_final"](stream, sig, size(len(sig)), pk)
    return status == 0


def lay_out(source: Path, folder: Path) -> int:
    """Write the message, and a copy with one bit changed (or one byte, if it is empty)."""
    with source.open("rb") as original, (folder / "message").open("wb") as message:
        shutil.copyfileobj(original, message)
        size = message.tell()
    with Path(shutil.copyfile(folder / "message", folder / "changed")).open("r+b") as changed:
        changed.seek(size // 2)
        byte = changed.read(1) or b"\0"
        changed.seek(size // 2)
        changed.write(bytes([byte[0] ^ 1]))
    return size


def demonstrate(level: int, file: Path | None, folder: Path) -> None:
    firmware = BUILD / f"cortex-m4/demo{level}.elf"
    if file is None:
        size = lay_out(firmware.with_suffix(".bin"), folder)
    else:
        size = (folder / "message").stat().st_size
    command = qemu.command(firmware, count_instructions=True)
    if subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stderr=sys.stdout).returncode:
        sys.exit(f"demo: the device failed at level {level}")
    if not host_verifies(level, folder):
        sys.exit(f"demo: the host refused the device's signature at level {level}")
    print(f"  the host library verified the device's signature of {size:,} bytes", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="demo", description=__doc__)
    parser.add_argument("file", nargs="?", default="", help="default: the firmware's own image")
    name = parser.parse_args().file
    file = Path(name).expanduser() if name else None
    with tempfile.TemporaryDirectory(prefix="thimble-demo-") as folder:
        try:
            if file:
                lay_out(file, Path(folder))
        except OSError as error:
            sys.exit(f"demo: cannot read {name}: {error.strerror}")
        print(f"An emulated Cortex-M4 (QEMU mps2-an386) signs {name or 'its own firmware image'}.")
        print("Stack is measured by painting. Instructions are counted; they are not cycles.")
        sys.stdout.flush()
        for level in (2, 3, 5):
            demonstrate(level, file, Path(folder))


if __name__ == "__main__":
    main()
