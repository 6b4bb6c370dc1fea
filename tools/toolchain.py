"""Running compilers and binutils, and building the C that drives Unicorn."""

from __future__ import annotations

import ctypes as ct
import functools
import hashlib
import os
import subprocess
from pathlib import Path

from .paths import BUILD


class SetupError(Exception):
    """A tool, a file or a symbol is missing."""


def tool(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SetupError(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout


@functools.cache
def with_unicorn(source: Path) -> ct.CDLL:
    """Load a C file, building it first if it has changed."""
    cache = BUILD / "m4meter"
    built = cache / f"{source.stem}-{hashlib.sha256(source.read_bytes()).hexdigest()[:16]}.so"
    if not built.exists():
        cache.mkdir(parents=True, exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        tool("gcc", "-O2", "-shared", "-fPIC", source, "-lunicorn", "-o", partial)
        partial.replace(built)
    return ct.CDLL(str(built))
