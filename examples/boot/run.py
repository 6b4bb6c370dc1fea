"""`make demo-boot`: sign an image, and watch a device boot it and refuse four others."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from tools import qemu
from tools.paths import BUILD, ROOT

SLOT, SLOT_BYTES, HEADER_BYTES, FUSES, DEVICE_COUNTER = 0x10000, 0x40000, 0x200, 0xF000, 7
FIRMWARE = BUILD / "boot"


def run(folder: Path, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


def thimble(folder: Path, line: str) -> None:
    run(folder, sys.executable, "-m", "thimble", *line.split())


def build(level: int, folder: Path, into: Path = FIRMWARE, top: Path = ROOT) -> Path:
    """Returns the loader, which gets two of three new keys."""
    for name in ("release", "spare", "stranger"):
        thimble(folder, f"keygen --scheme haetae{level} -o {name}.key")
    for name in ("release", "spare"):
        thimble(folder, f"pubkey {name}.key --format c --name {name}_key -o {name}_key.h")
    settings = (
        f"-DLEVEL={level}",
        f"-DKEY_FOLDER={folder}",
        "--toolchain",
        ROOT / "cmake/cortex-m4.cmake",
    )
    run(top, "cmake", "-GNinja", "-S", "examples/boot", "-B", into, *settings)
    run(top, "cmake", "--build", into)
    (folder / "app.bin").write_bytes((into / "app.bin").read_bytes())
    return into / "loader.elf"


def signed(folder: Path, key: str, counter: int, options: str = "") -> bytes:
    layout = f"--header-size {HEADER_BYTES} --pad-header --slot-size {SLOT_BYTES} {options}"
    thimble(folder, f"image sign --key {key}.key {layout} -v 1.0.0 -s {counter} app.bin image.bin")
    return (folder / "image.bin").read_bytes()


def show(title: str, image: bytes, folder: Path, expected: str) -> None:
    (folder / "slot").write_bytes(image.ljust(SLOT_BYTES, b"\xff"))  # the rest is erased
    (folder / "fuses").write_bytes(DEVICE_COUNTER.to_bytes(4, "little"))
    command = qemu.command(FIRMWARE / "loader.elf", flash={SLOT: "slot", FUSES: "fuses"})
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    print(f"  {title:26}{'; '.join(done.stderr.splitlines())}", flush=True)
    if expected not in done.stderr or ("running" in done.stderr) != (done.returncode == 0):
        sys.exit(f"demo: that should have been '{expected}'")


def demonstrate(level: int, folder: Path) -> None:
    build(level, folder)
    print(f"\nHAETAE-{level}: a boot loader in {4 if level == 2 else 6} kB of RAM, with two keys")
    good = signed(folder, "release", DEVICE_COUNTER)
    changed = bytearray(good)
    changed[HEADER_BYTES + 100] ^= 1
    show("a good image", good, folder, "application: running")
    show("one under the spare key", signed(folder, "spare", DEVICE_COUNTER + 1), folder, "running")
    show("a changed one", bytes(changed), folder, "signature is not valid")
    show("a cut-off one", good[: HEADER_BYTES + 100], folder, "no whole")
    show("a rolled-back one", signed(folder, "release", DEVICE_COUNTER - 1), folder, "counter")
    show("a wrongly keyed one", signed(folder, "stranger", DEVICE_COUNTER), folder, "key is not")


def main() -> None:
    print(
        "An emulated Cortex-M4 (QEMU mps2-an386) checks MCUboot images from `thimble image sign`."
    )
    for level in (2, 3, 5):
        with tempfile.TemporaryDirectory(prefix="thimble-demo-") as folder:
            demonstrate(level, Path(folder))


if __name__ == "__main__":
    main()
