"""A copy of the project with a defect in it, to see that a check can fail."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.paths import BUILD, ROOT

BRANCH_IN_THE_SCAN = (
    "src/haetae/cdt_scan.c",
    "        x += thm_gap",
    "        if (x < i) break; else x += thm_gap",
)


def copy(folder: Path) -> Path:
    def left_out(parent: str, names: list[str]) -> list[str]:
        return [n for n in names if n.startswith(".") or Path(parent, n) == BUILD]

    return Path(shutil.copytree(ROOT, folder / "thimble", ignore=left_out))


def planted(folder: Path, file: str, right: str, wrong: str) -> Path:
    """Returns the top of the copy. Every `right` in the file is replaced."""
    top = copy(folder)
    text = (top / file).read_text()
    if right not in text:
        raise ValueError(f"{file} no longer has {right!r}")
    (top / file).write_text(text.replace(right, wrong))
    return top


def build(top: Path, preset: str, *targets: str, options: Sequence[str] = ()) -> Path:
    """Returns the build's folder. A defect may leave something unused, so warnings pass."""
    if not (top / "build" / preset).exists():
        configuring = ["cmake", "--preset", preset, "-DTHM_DEVELOPER=OFF", *options]
        subprocess.run(configuring, cwd=top, check=True, stdout=subprocess.DEVNULL)
    making = ["cmake", "--build", f"build/{preset}", "--target", *(targets or ["thimble"])]
    subprocess.run(making, cwd=top, check=True, stdout=subprocess.DEVNULL)
    return top / "build" / preset
