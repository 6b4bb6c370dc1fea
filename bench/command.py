"""The command on a large file beside OpenSSL, and its start-up beside a bare Python."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .table import show

THIMBLE = str(Path(sys.executable).with_name("thimble"))
LARGE_MEGABYTES = 1000


def least_seconds(commands: dict[str, list[str]], rounds: int, folder: str) -> list[list[str]]:
    least = dict.fromkeys(commands, float("inf"))
    for _ in range(rounds):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            least[name] = min(least[name], time.perf_counter() - start)
    return [[name, f"{seconds:.2f}"] for name, seconds in least.items()]


def on_file(name: str) -> dict[str, list[str]]:
    return {
        f"`thimble sign`, {name} file": [THIMBLE, "sign", "--key", "key", name],
        f"`thimble verify`, {name} file": [THIMBLE, "verify", "--key", "pub", name],
    }


def report() -> None:
    with tempfile.TemporaryDirectory(prefix="thimble-bench-") as folder:
        for words in (["keygen", "-o", "key"], ["pubkey", "key", "-o", "pub"]):
            subprocess.run([THIMBLE, *words], cwd=folder, check=True, capture_output=True)
        Path(folder, "empty").touch()
        with Path(folder, "1 GB").open("wb") as file:
            file.writelines([os.urandom(1_000_000)] * LARGE_MEGABYTES)
        openssl = {"`openssl dgst -shake256`, 1 GB file": ["openssl", "dgst", "-shake256", "1 GB"]}
        rows = least_seconds(openssl | on_file("1 GB"), 3, folder)
        rows += least_seconds(
            {"a bare Python": [sys.executable, "-c", ""]} | on_file("empty"), 20, folder
        )
    show("The command: timed, the least of several runs", ["", "Seconds"], rows)
