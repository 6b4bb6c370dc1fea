"""A copy of the project with a defect in it, to see that a check can fail."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from tools.paths import ROOT

BRANCH_IN_THE_SCAN = (
    "src/haetae/cdt_scan.c",
    "        x += thm_gap",
    "        if (x < i) break; else x += thm_gap",
)


def copy(folder: Path) -> Path:
    return Path(
        shutil.copytree(
            ROOT, folder / "thimble", ignore=shutil.ignore_patterns(".*", "__pycache__", "build")
        )
    )


def planted(folder: Path, file: str, right: str, wrong: str) -> Path:
    """Returns the top of the copy. Every `right` in the file is replaced."""
    top = copy(folder)
    text = (top / file).read_text()
    if right not in text:
        raise ValueError(f"{file} no longer has {right!r}")
    (top / file).write_text(text.replace(right, wrong))
    return top


def build(top: Path, preset: str, *targets: str) -> Path:
    """Returns the build's folder. A defect may leave something unused, so warnings pass."""
    if not (top / "build" / preset).exists():
        options = ["cmake", "--preset", preset, "-DTHIMBLE_DEVELOPER=OFF"]
        subprocess.run(options, cwd=top, check=True, stdout=subprocess.DEVNULL)
    making = ["cmake", "--build", f"build/{preset}", "--target", *(targets or ["thimble"])]
    subprocess.run(making, cwd=top, check=True, stdout=subprocess.DEVNULL)
    return top / "build" / preset
