"""`make coverage`: which ways the tests take at each condition of the library's C, on a host.

It fails unless those that they never take are exactly the ones that are explained.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.processor import has_avx2

from . import suite, variant

# The tests kill their runners, so the counters are kept in a mapped file.
FLAGS = "-fprofile-instr-generate -fcoverage-mapping -mllvm -runtime-counter-relocation"
# Whose tests run. The flags replace the preset's own.
BUILDS = ("host", ""), ("asan-clang", ""), ("host-avx2", ""), ("host-avx2", "-DTHM_NO_AVX512")


class Branch(NamedTuple):
    file: str
    line: int
    column: int
    condition: str
    way: bool

    def __str__(self) -> str:
        return f"{self.file}: {self.condition} is never {str(self.way).lower()}"


def profile(top: Path, build: str, flags: str) -> str:
    """Returns llvm-cov's report."""
    options = "-DCMAKE_C_COMPILER=clang", f"-DCMAKE_C_FLAGS={FLAGS} {flags}"
    folder = variant.build(top, build, "runner", options=options)
    environment = os.environ | {"LLVM_PROFILE_FILE": f"{folder}/%p%c.profraw"}
    for scheme in suite.TESTS:
        command = suite.command(scheme, build, "-q", "-rN")
        subprocess.run(command, cwd=top, env=environment, check=True)
    merging = ["llvm-profdata", "merge", "-o", "profile", *map(str, folder.glob("*.profraw"))]
    subprocess.run(merging, cwd=folder, check=True)
    exporting = ["llvm-cov", "export", "-instr-profile=profile", "runner"]
    return subprocess.run(exporting, cwd=folder, capture_output=True, text=True, check=True).stdout


def counts(report: str, sources: Path) -> Iterator[tuple[Branch, int]]:
    for function in json.loads(report)["data"][0]["functions"]:
        for line, column, last_line, end, true, false, index, *_ in function["branches"]:
            file = Path(function["filenames"][index])
            if file.is_relative_to(sources):
                lines = file.read_text().splitlines()[line - 1 : last_line]
                lines[-1] = lines[-1][: end - 1]
                condition = " ".join(" ".join(lines)[column - 1 :].split())
                place = str(file.relative_to(sources)), line, column, condition
                yield from ((Branch(*place, True), true), (Branch(*place, False), false))


def measure() -> Counter[Branch]:
    taken = Counter[Branch]()
    with tempfile.TemporaryDirectory(prefix="thimble-") as name:
        top = variant.copy(Path(name))
        for build, flags in BUILDS:
            shutil.rmtree(top / "build" / build, ignore_errors=True)
            for branch, count in counts(profile(top, build, flags), top / "src"):
                taken[branch] += count
    return taken


def main() -> int:
    if not has_avx2():
        raise SystemExit("coverage: this processor has no AVX2")
    taken = measure()
    explained = suite.listed("unreached-branches.txt")
    missed = sorted(branch for branch, count in taken.items() if count == 0)
    faults = [f"line {b.line} of {b}" for b in missed if str(b) not in explained]
    faults += [f"explained, but not so: {x}" for x in sorted(explained - set(map(str, missed)))]
    reached = len(taken) - len(missed)
    print(*faults, f"Reached {reached} of {len(taken)}: {reached / len(taken):.1%}", sep="\n")
    print(f"{reached + sum(str(b) in explained for b in missed)} passed, {len(faults)} failed")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
