"""`make demo-attest`: challenge an emulated device, and check its answer with the Python API."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import thimble

from tools import qemu
from tools.paths import BUILD

CONTEXT, FLASH_CONTEXT = b"thimble-attest-v1", b"thimble-attest-flash-v1"
FUSES = 0xF000


def ask(flash: bytes, seed: bytes, challenge: bytes) -> bytes:
    """Run a device that has this flash and this seed."""
    with tempfile.TemporaryDirectory(prefix="thimble-demo-") as name:
        folder = Path(name)
        for file, data in {"flash": flash, "fuses": seed, "challenge": challenge}.items():
            (folder / file).write_bytes(data)
        command = qemu.command(Path("flash"), flash={FUSES: "fuses"})
        subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, check=True)
        return (folder / "report").read_bytes()


def judge(report: bytes, challenge: bytes, key: thimble.HaetaePublicKey, firmware: bytes) -> str:
    digest, signature = report[32:96], report[96:]
    try:
        key.verify(signature, challenge + digest, CONTEXT)
    except thimble.InvalidSignature:
        return "refused: not this device's answer to this challenge"
    prefix = key.public_bytes(thimble.Encoding.RAW) + bytes([len(FLASH_CONTEXT)]) + FLASH_CONTEXT
    if digest != hashlib.shake_256(prefix + firmware).digest(64):
        return "refused: the right device, but other firmware"
    return "accepted"


def main() -> None:
    firmware = (BUILD / "cortex-m4/attest.bin").read_bytes()
    seed, challenge = os.urandom(32), os.urandom(32)
    key = thimble.HaetaePrivateKey.from_seed(seed).public_key()  # all that the factory keeps
    patched = firmware.replace(b"stray access", b"STRAY ACCESS")
    print("An emulated Cortex-M4 with 8 kB of RAM derives its key from a seed, and attests.")
    for title, report, expected in [
        ("the device", ask(firmware, seed, challenge), "accepted"),
        ("an old answer", ask(firmware, seed, os.urandom(32)), "not this"),
        ("another device", ask(firmware, os.urandom(32), challenge), "not this"),
        ("patched firmware", ask(patched, seed, challenge), "other firmware"),
    ]:
        verdict = judge(report, challenge, key, firmware)
        print(f"  {title:18}{verdict}")
        if expected not in verdict:
            sys.exit(f"demo: that should have been '{expected}'")


if __name__ == "__main__":
    main()
