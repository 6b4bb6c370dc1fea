"""What this machine can run."""

import subprocess
from functools import cache

from .paths import ROOT


@cache
def has_avx2() -> bool:
    return subprocess.run([ROOT / "tools/has-avx2"], check=False).returncode == 0
