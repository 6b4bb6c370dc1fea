"""`make mutate`: see which mutants the tests catch.

It fails if that is under 95% of those that compile and are not listed as equivalent.
"""

from __future__ import annotations

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

from tools.paths import ROOT

from . import suite, variant
from .mutants import Mutant, choose

# The tests of each build, and the seconds after which one call counts as hanging.
STAGES = {"host": 10, "asan-clang": 30}
RUN_SECONDS = 240  # generous, so that a slow machine does not take a survivor for a hang


def passes(top: Path, scheme: str, build: str) -> bool:
    command = suite.command(scheme, build, f"--patience={STAGES[build]}")
    with subprocess.Popen(
        command, cwd=top, stdout=subprocess.DEVNULL, start_new_session=True
    ) as tests:
        try:
            status = tests.wait(RUN_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(tests.pid, signal.SIGKILL)
            return False
    if status > 1:
        raise SystemExit(f"mutate: the tests could not run: pytest gave status {status}")
    return status == 0


def judge(top: Path, mutant: Mutant) -> str:
    (top / mutant.file).write_text(mutant.text())
    try:
        for build in STAGES:
            variant.build(top, build, "runner")
            if not passes(top, mutant.file.split("/")[1], build):
                return "caught"
        return "survived"
    except subprocess.CalledProcessError:
        return "does not compile"
    finally:
        (top / mutant.file).write_text((ROOT / mutant.file).read_text())


def sound_copy(folder: Path) -> Path:
    top = variant.copy(folder)
    for build in STAGES:
        variant.build(top, build, "runner")
        if not all(passes(top, scheme, build) for scheme in suite.TESTS):
            raise SystemExit("mutate: the tests fail with no mutant")
    return top


def run(mutants: list[Mutant], workers: int) -> Counter[str]:
    equivalent, copies = suite.listed("equivalent-mutants.txt"), SimpleQueue[Path]()

    def work(mutant: Mutant) -> str:
        if str(mutant) in equivalent:
            return "equivalent"
        verdict = judge(top := copies.get(), mutant)
        copies.put(top)
        print(f"{verdict:17}{mutant}", flush=True)
        return verdict

    with (
        tempfile.TemporaryDirectory(prefix="thimble-") as name,
        ThreadPoolExecutor(workers) as pool,
    ):
        for top in pool.map(sound_copy, (Path(name, str(n)) for n in range(workers))):
            copies.put(top)
        return Counter(pool.map(work, mutants))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.evidence.mutate", description=__doc__)
    parser.add_argument("--count", type=int, default=250)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="TEXT", help="those of them whose line has it"
    )
    options = parser.parse_args()
    chosen = [
        m
        for m in choose(options.count, options.seed)
        if any(text in str(m) for text in options.only)
    ]
    count = run(chosen, options.workers)
    print(f"Left out: {count['equivalent']} equivalent, {count['does not compile']} not compiling")
    print(f"{count['caught']} passed, {count['survived']} failed")
    return int(count["caught"] < 19 * count["survived"] or not count["caught"])


if __name__ == "__main__":
    sys.exit(main())
