"""The tests of the schemes, run on one build in a copy of the project."""

from __future__ import annotations

import sys

from tools.paths import ROOT

# What fails soonest comes first.
TESTS = {
    "haetae": (
        *("known_answers", "rare_paths", "sampler", "kernels", "arguments", "streams"),
        *("workspace", "prepared", "pool", "reference"),
    ),
    "wavelet": ("wavelet_signer", "wavelet_verifier"),
}


def command(scheme: str, build: str, *options: str) -> list[str]:
    files = (f"tests/test_{name}.py" for name in TESTS[scheme])
    return [sys.executable, "-m", "pytest", "-x", f"--only-build={build}", *options, *files]


def listed(name: str) -> set[str]:
    """What the tests miss, without the reasons."""
    lines = (ROOT / "tests/evidence" / name).read_text().splitlines()
    return {line for line in lines if line and not line.startswith("#")}
